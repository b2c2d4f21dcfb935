CREATE TABLE `accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`username` text NOT NULL,
	`kind` text NOT NULL,
	`name_key` text,
	`password_hash` text,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `accounts_name_key_unique` ON `accounts` (`name_key`);--> statement-breakpoint
CREATE TABLE `board` (
	`game` text NOT NULL,
	`player` integer NOT NULL,
	`coordinate` text NOT NULL,
	`ship` text,
	`ship_number` integer,
	`state` text NOT NULL,
	`step` integer,
	PRIMARY KEY(`game`, `player`, `coordinate`),
	FOREIGN KEY (`game`) REFERENCES `game_status`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `events` (
	`game` text NOT NULL,
	`version` integer NOT NULL,
	`at` integer NOT NULL,
	`actor` integer,
	`type` text NOT NULL,
	`data` text NOT NULL,
	`request_id` text,
	PRIMARY KEY(`game`, `version`),
	FOREIGN KEY (`game`) REFERENCES `game_status`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `game_status` (
	`id` text PRIMARY KEY NOT NULL,
	`mode` text NOT NULL,
	`settings` text NOT NULL,
	`host` text NOT NULL,
	`is_private` integer NOT NULL,
	`code` text NOT NULL,
	`seed` text NOT NULL,
	`commitment` text NOT NULL,
	`created_at` integer NOT NULL,
	`rematch_of` text,
	`kept_seats` text NOT NULL,
	`status` text NOT NULL,
	`result` text,
	`winner` integer,
	`version` integer NOT NULL,
	`player_turn` integer,
	`details` text NOT NULL,
	`deadline` integer,
	`clock_ms` integer,
	`clock_since` integer,
	`last_change` integer NOT NULL,
	FOREIGN KEY (`host`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `games_by_status` ON `game_status` (`status`,`is_private`,`id`);--> statement-breakpoint
CREATE INDEX `games_by_code` ON `game_status` (`code`,`id`);--> statement-breakpoint
CREATE INDEX `games_by_host` ON `game_status` (`host`,`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `one_rematch` ON `game_status` (`rematch_of`) WHERE rematch_of is not null;--> statement-breakpoint
CREATE TABLE `players` (
	`game` text NOT NULL,
	`player_number` integer NOT NULL,
	`account` text NOT NULL,
	`username` text NOT NULL,
	`bot_level` text,
	`color` text NOT NULL,
	`last_action` integer NOT NULL,
	`has_left` integer NOT NULL,
	`details` text NOT NULL,
	PRIMARY KEY(`game`, `player_number`),
	FOREIGN KEY (`game`) REFERENCES `game_status`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`account`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `players_by_account` ON `players` (`account`,`game`);--> statement-breakpoint
CREATE TABLE `requests` (
	`account` text NOT NULL,
	`request_id` text NOT NULL,
	`fingerprint` text NOT NULL,
	`game` text NOT NULL,
	`after_version` integer NOT NULL,
	`event_count` integer NOT NULL,
	PRIMARY KEY(`account`, `request_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `tokens` (
	`token` text PRIMARY KEY NOT NULL,
	`account` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`account`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `wins` (
	`account` text NOT NULL,
	`mode` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`account`, `mode`),
	FOREIGN KEY (`account`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
