DROP INDEX `games_by_status`;--> statement-breakpoint
CREATE INDEX `games_by_status` ON `game_status` (`status`,`is_private`,`mode`,`id`);