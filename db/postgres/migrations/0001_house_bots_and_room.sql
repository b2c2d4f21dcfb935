INSERT INTO "accounts" ("id", "username", "kind", "name_key", "created_at") VALUES
	('house-easy', 'EasyBot', 'HOUSE_BOT', 'easybot', 0),
	('house-medium', 'MediumBot', 'HOUSE_BOT', 'mediumbot', 0),
	('house-hard', 'HardBot', 'HOUSE_BOT', 'hardbot', 0);--> statement-breakpoint
-- Every move rewrites these rows. With room on its page, the new version needs no index entries.
ALTER TABLE "game_status" SET (fillfactor = 70);--> statement-breakpoint
ALTER TABLE "players" SET (fillfactor = 70);
