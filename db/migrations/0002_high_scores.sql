CREATE TABLE `high_scores` (
	`account` text PRIMARY KEY NOT NULL,
	`share` real NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`account`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `scores_by_share` ON `high_scores` ("share" desc,`at`);