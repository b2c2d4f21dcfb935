CREATE TABLE `journal` (
	`id` integer PRIMARY KEY NOT NULL,
	`entries` text NOT NULL
);
