CREATE TABLE `entrants` (
	`tournament` text NOT NULL,
	`version` integer NOT NULL,
	`account` text NOT NULL,
	`seed` integer NOT NULL,
	`first_round` integer NOT NULL,
	`status` text NOT NULL,
	`timed_out_at` integer,
	`is_away` integer NOT NULL,
	PRIMARY KEY(`tournament`, `account`),
	FOREIGN KEY (`tournament`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`account`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `entrants_by_account` ON `entrants` (`account`);--> statement-breakpoint
CREATE TABLE `pairings` (
	`tournament` text NOT NULL,
	`version` integer NOT NULL,
	`round` integer NOT NULL,
	`place` integer NOT NULL,
	`first_account` text NOT NULL,
	`game` text,
	`second_account` text,
	`aborts` integer NOT NULL,
	PRIMARY KEY(`tournament`, `round`, `place`),
	FOREIGN KEY (`tournament`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `pairings_by_version` ON `pairings` (`tournament`,`version`);--> statement-breakpoint
CREATE TABLE `results` (
	`tournament` text NOT NULL,
	`version` integer NOT NULL,
	`round` integer NOT NULL,
	`place` integer NOT NULL,
	`first_account` text NOT NULL,
	`game` text,
	`number` integer NOT NULL,
	`second_account` text NOT NULL,
	`outcome` text NOT NULL,
	`ended_at` integer NOT NULL,
	PRIMARY KEY(`tournament`, `round`, `place`, `number`),
	FOREIGN KEY (`tournament`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `results_by_version` ON `results` (`tournament`,`version`);--> statement-breakpoint
CREATE TABLE `tournaments` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`mode` text NOT NULL,
	`settings` text NOT NULL,
	`format` text NOT NULL,
	`games_per_pairing` integer NOT NULL,
	`rounds` integer,
	`host` text NOT NULL,
	`is_private` integer NOT NULL,
	`code` text NOT NULL,
	`created_at` integer NOT NULL,
	`starts_at` integer,
	`ends_at` integer,
	`request_id` text,
	`fingerprint` text,
	`status` text NOT NULL,
	`round` integer NOT NULL,
	`entrant_count` integer NOT NULL,
	`is_active` integer NOT NULL,
	`version` integer NOT NULL,
	FOREIGN KEY (`host`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tournaments_code_unique` ON `tournaments` (`code`);--> statement-breakpoint
CREATE INDEX `tournaments_by_status` ON `tournaments` (`status`,`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `tournaments_by_host` ON `tournaments` (`host`,`request_id`);--> statement-breakpoint
CREATE INDEX `active_tournaments` ON `tournaments` (`id`) WHERE is_active;--> statement-breakpoint
DROP INDEX `one_rematch`;--> statement-breakpoint
ALTER TABLE `game_status` ADD `tournament` text;--> statement-breakpoint
ALTER TABLE `game_status` ADD `tournament_round` integer;--> statement-breakpoint
ALTER TABLE `game_status` ADD `ended_at` integer;--> statement-breakpoint
CREATE INDEX `rematches` ON `game_status` (`rematch_of`,`id`) WHERE rematch_of is not null;--> statement-breakpoint
CREATE INDEX `games_by_tournament` ON `game_status` (`tournament`,`id`) WHERE tournament is not null;--> statement-breakpoint
UPDATE game_status SET ended_at = last_change WHERE result IS NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX `one_rematch` ON `game_status` (`rematch_of`) WHERE rematch_of is not null and (result is null or result <> 'ABANDONED');--> statement-breakpoint
ALTER TABLE `players` ADD `has_moved` integer DEFAULT true NOT NULL;--> statement-breakpoint
CREATE INDEX `public_by_ending` ON `game_status` (`status`,`is_private`,`mode`,`ended_at`,`id`) WHERE result <> 'ABANDONED';--> statement-breakpoint
CREATE INDEX `hosted_by_ending` ON `game_status` (`host`,`ended_at`,`id`) WHERE result <> 'ABANDONED';--> statement-breakpoint
CREATE INDEX `tournament_games_by_ending` ON `game_status` (`tournament`,`ended_at`,`id`) WHERE tournament is not null and result <> 'ABANDONED';--> statement-breakpoint
CREATE INDEX `games_by_ending` ON `game_status` ((ended_at + 0),`id`) WHERE result <> 'ABANDONED';--> statement-breakpoint
CREATE INDEX `forfeits_by_ending` ON `results` (`ended_at`,`tournament`,`round`,`place`,`number`) WHERE game is null;
