CREATE TABLE `ratings` (
	`account` text NOT NULL,
	`mode` text NOT NULL,
	`mu` real NOT NULL,
	`sigma` real NOT NULL,
	`rating` integer NOT NULL,
	`games` integer NOT NULL,
	`wins` integer NOT NULL,
	PRIMARY KEY(`account`, `mode`),
	FOREIGN KEY (`account`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `ratings_by_rank` ON `ratings` (`mode`,"rating" desc,`account`);--> statement-breakpoint
ALTER TABLE `accounts` ADD `owner` text REFERENCES accounts(id);--> statement-breakpoint
CREATE INDEX `bots_by_owner` ON `accounts` (`owner`) WHERE owner is not null;--> statement-breakpoint
ALTER TABLE `players` ADD `owner` text;--> statement-breakpoint
CREATE INDEX `tokens_by_account` ON `tokens` (`account`);