CREATE TABLE "blocks" (
	"account" text COLLATE "C" NOT NULL,
	"blocked" text COLLATE "C" NOT NULL,
	CONSTRAINT "blocks_account_blocked_pk" PRIMARY KEY("account","blocked")
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"account" text COLLATE "C" NOT NULL,
	"game" text COLLATE "C" NOT NULL,
	CONSTRAINT "invitations_account_game_pk" PRIMARY KEY("account","game")
);
--> statement-breakpoint
CREATE TABLE "reset_codes" (
	"account" text COLLATE "C" PRIMARY KEY NOT NULL,
	"code" text COLLATE "C" NOT NULL,
	"expires_at" bigint NOT NULL,
	CONSTRAINT "reset_codes_code_unique" UNIQUE("code")
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "skeleton" text COLLATE "C";--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "folded_skeleton" text COLLATE "C";--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "retry_key" text COLLATE "C";--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "last_seen" bigint;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "renamed_at" bigint;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "deleted_at" bigint;--> statement-breakpoint
ALTER TABLE "ratings" ADD COLUMN "bonus" double precision DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "ratings" ADD COLUMN "qualifying_games" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "ratings" ADD COLUMN "house_wins" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_account_accounts_id_fk" FOREIGN KEY ("account") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_blocked_accounts_id_fk" FOREIGN KEY ("blocked") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_account_accounts_id_fk" FOREIGN KEY ("account") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_game_game_status_id_fk" FOREIGN KEY ("game") REFERENCES "public"."game_status"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reset_codes" ADD CONSTRAINT "reset_codes_account_accounts_id_fk" FOREIGN KEY ("account") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "blocks_by_blocked" ON "blocks" USING btree ("blocked");--> statement-breakpoint
CREATE INDEX "invitations_by_game" ON "invitations" USING btree ("game");--> statement-breakpoint
CREATE INDEX "accounts_by_skeleton" ON "accounts" USING btree ("skeleton") WHERE name_key is not null;--> statement-breakpoint
CREATE INDEX "accounts_by_folded_skeleton" ON "accounts" USING btree ("folded_skeleton") WHERE name_key is not null;--> statement-breakpoint
CREATE INDEX "bots_by_last_seen" ON "accounts" USING btree ("last_seen") WHERE kind = 'BOT';--> statement-breakpoint
CREATE INDEX "renamed_accounts" ON "accounts" USING btree ("renamed_at") WHERE renamed_at is not null;--> statement-breakpoint
CREATE INDEX "established_by_rank" ON "ratings" USING btree ("mode","rating" DESC NULLS FIRST,"account") WHERE qualifying_games >= 10;--> statement-breakpoint
CREATE INDEX "joins_by_account" ON "events" USING btree ((data ->> 'accountId'),"game") WHERE type = 'PlayerJoined';--> statement-breakpoint
-- Stored ratings keep their values. Whether they are provisional follows from the finished games
-- against house bots, or against accounts that have ten rated games themselves.
UPDATE ratings SET (qualifying_games, house_wins) = (
	SELECT least(ratings.games, count(DISTINCT g.id)),
		least(ratings.wins, count(DISTINCT CASE WHEN g.winner = mine.player_number AND other.bot_level IS NOT NULL THEN g.id END))
	FROM players mine
	CROSS JOIN game_status g
	CROSS JOIN players other
	LEFT JOIN ratings theirs ON theirs.account = other.account AND theirs.mode = g.mode
	WHERE mine.account = ratings.account AND (mine.owner IS NOT NULL OR mine.bot_level IS NOT NULL)
		AND g.id = mine.game AND g.mode = ratings.mode AND g.result <> 'ABANDONED'
		AND other.game = g.id AND other.account <> mine.account
		AND (other.bot_level IS NOT NULL OR (theirs.games >= 10 AND other.owner <> coalesce(mine.owner, '')))
);
