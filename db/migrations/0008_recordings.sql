CREATE TABLE `recordings` (
	`game` text NOT NULL,
	`part` integer NOT NULL,
	`rules` integer NOT NULL,
	`ticks` integer NOT NULL,
	`inputs` text NOT NULL,
	PRIMARY KEY(`game`, `part`),
	FOREIGN KEY (`game`) REFERENCES `game_status`(`id`) ON UPDATE no action ON DELETE no action
);
