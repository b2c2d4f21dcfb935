ALTER TABLE `tokens` ADD `last_used` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
UPDATE `tokens` SET `last_used` = `created_at`;
