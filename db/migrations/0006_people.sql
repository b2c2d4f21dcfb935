CREATE TABLE `blocks` (
	`account` text NOT NULL,
	`blocked` text NOT NULL,
	PRIMARY KEY(`account`, `blocked`),
	FOREIGN KEY (`account`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`blocked`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `blocks_by_blocked` ON `blocks` (`blocked`);--> statement-breakpoint
CREATE TABLE `invitations` (
	`account` text NOT NULL,
	`game` text NOT NULL,
	PRIMARY KEY(`account`, `game`),
	FOREIGN KEY (`account`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`game`) REFERENCES `game_status`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `invitations_by_game` ON `invitations` (`game`);--> statement-breakpoint
CREATE TABLE `reset_codes` (
	`account` text PRIMARY KEY NOT NULL,
	`code` text NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`account`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `reset_codes_code_unique` ON `reset_codes` (`code`);--> statement-breakpoint
ALTER TABLE `accounts` ADD `skeleton` text;--> statement-breakpoint
ALTER TABLE `accounts` ADD `folded_skeleton` text;--> statement-breakpoint
ALTER TABLE `accounts` ADD `retry_key` text;--> statement-breakpoint
ALTER TABLE `accounts` ADD `last_seen` integer;--> statement-breakpoint
ALTER TABLE `accounts` ADD `renamed_at` integer;--> statement-breakpoint
ALTER TABLE `accounts` ADD `deleted_at` integer;--> statement-breakpoint
CREATE INDEX `accounts_by_skeleton` ON `accounts` (`skeleton`) WHERE name_key is not null;--> statement-breakpoint
CREATE INDEX `accounts_by_folded_skeleton` ON `accounts` (`folded_skeleton`) WHERE name_key is not null;--> statement-breakpoint
CREATE INDEX `bots_by_last_seen` ON `accounts` (`last_seen`) WHERE kind = 'BOT';--> statement-breakpoint
CREATE INDEX `renamed_accounts` ON `accounts` (`renamed_at`) WHERE renamed_at is not null;--> statement-breakpoint
ALTER TABLE `ratings` ADD `bonus` real DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `ratings` ADD `qualifying_games` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `ratings` ADD `house_wins` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `established_by_rank` ON `ratings` (`mode`,"rating" desc,`account`) WHERE qualifying_games >= 10;--> statement-breakpoint
CREATE INDEX `joins_by_account` ON `events` ((data ->> 'accountId'),`game`) WHERE type = 'PlayerJoined';--> statement-breakpoint
-- Stored ratings keep their values. Whether they are provisional follows from the finished games
-- against house bots, or against accounts that have ten rated games themselves.
UPDATE ratings SET (qualifying_games, house_wins) = (
	SELECT min(ratings.games, count(DISTINCT g.id)),
		min(ratings.wins, count(DISTINCT CASE WHEN g.winner = mine.player_number AND other.bot_level IS NOT NULL THEN g.id END))
	FROM players mine
	CROSS JOIN game_status g
	CROSS JOIN players other
	LEFT JOIN ratings theirs ON theirs.account = other.account AND theirs.mode = g.mode
	WHERE mine.account = ratings.account AND (mine.owner IS NOT NULL OR mine.bot_level IS NOT NULL)
		AND g.id = mine.game AND g.mode = ratings.mode AND g.result <> 'ABANDONED'
		AND other.game = g.id AND other.account <> mine.account
		AND (other.bot_level IS NOT NULL OR (theirs.games >= 10 AND other.owner <> coalesce(mine.owner, '')))
);
