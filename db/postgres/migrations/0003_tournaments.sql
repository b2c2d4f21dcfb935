CREATE TABLE "entrants" (
	"tournament" text COLLATE "C" NOT NULL,
	"version" integer NOT NULL,
	"account" text COLLATE "C" NOT NULL,
	"seed" integer NOT NULL,
	"first_round" integer NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"timed_out_at" bigint,
	"is_away" boolean NOT NULL,
	CONSTRAINT "entrants_tournament_account_pk" PRIMARY KEY("tournament","account")
);
--> statement-breakpoint
CREATE TABLE "pairings" (
	"tournament" text COLLATE "C" NOT NULL,
	"version" integer NOT NULL,
	"round" integer NOT NULL,
	"place" integer NOT NULL,
	"first_account" text COLLATE "C" NOT NULL,
	"game" text COLLATE "C",
	"second_account" text COLLATE "C",
	"aborts" integer NOT NULL,
	CONSTRAINT "pairings_tournament_round_place_pk" PRIMARY KEY("tournament","round","place")
);
--> statement-breakpoint
CREATE TABLE "results" (
	"tournament" text COLLATE "C" NOT NULL,
	"version" integer NOT NULL,
	"round" integer NOT NULL,
	"place" integer NOT NULL,
	"first_account" text COLLATE "C" NOT NULL,
	"game" text COLLATE "C",
	"number" integer NOT NULL,
	"second_account" text COLLATE "C" NOT NULL,
	"outcome" text COLLATE "C" NOT NULL,
	"ended_at" bigint NOT NULL,
	CONSTRAINT "results_tournament_round_place_number_pk" PRIMARY KEY("tournament","round","place","number")
);
--> statement-breakpoint
CREATE TABLE "tournaments" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"mode" text COLLATE "C" NOT NULL,
	"settings" json NOT NULL,
	"format" text COLLATE "C" NOT NULL,
	"games_per_pairing" integer NOT NULL,
	"rounds" integer,
	"host" text COLLATE "C" NOT NULL,
	"is_private" boolean NOT NULL,
	"code" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"starts_at" bigint,
	"ends_at" bigint,
	"request_id" text COLLATE "C",
	"fingerprint" text COLLATE "C",
	"status" text COLLATE "C" NOT NULL,
	"round" integer NOT NULL,
	"entrant_count" integer NOT NULL,
	"is_active" boolean NOT NULL,
	"version" integer NOT NULL,
	CONSTRAINT "tournaments_code_unique" UNIQUE("code")
);
--> statement-breakpoint
DROP INDEX "one_rematch";--> statement-breakpoint
ALTER TABLE "game_status" ADD COLUMN "tournament" text COLLATE "C";--> statement-breakpoint
ALTER TABLE "game_status" ADD COLUMN "tournament_round" integer;--> statement-breakpoint
ALTER TABLE "game_status" ADD COLUMN "ended_at" bigint;--> statement-breakpoint
ALTER TABLE "players" ADD COLUMN "has_moved" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "entrants" ADD CONSTRAINT "entrants_tournament_tournaments_id_fk" FOREIGN KEY ("tournament") REFERENCES "public"."tournaments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entrants" ADD CONSTRAINT "entrants_account_accounts_id_fk" FOREIGN KEY ("account") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pairings" ADD CONSTRAINT "pairings_tournament_tournaments_id_fk" FOREIGN KEY ("tournament") REFERENCES "public"."tournaments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "results" ADD CONSTRAINT "results_tournament_tournaments_id_fk" FOREIGN KEY ("tournament") REFERENCES "public"."tournaments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tournaments" ADD CONSTRAINT "tournaments_host_accounts_id_fk" FOREIGN KEY ("host") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "entrants_by_account" ON "entrants" USING btree ("account");--> statement-breakpoint
CREATE INDEX "pairings_by_version" ON "pairings" USING btree ("tournament","version");--> statement-breakpoint
CREATE INDEX "results_by_version" ON "results" USING btree ("tournament","version");--> statement-breakpoint
CREATE INDEX "tournaments_by_status" ON "tournaments" USING btree ("status","id");--> statement-breakpoint
CREATE UNIQUE INDEX "tournaments_by_host" ON "tournaments" USING btree ("host","request_id");--> statement-breakpoint
CREATE INDEX "active_tournaments" ON "tournaments" USING btree ("id") WHERE is_active;--> statement-breakpoint
CREATE INDEX "rematches" ON "game_status" USING btree ("rematch_of","id") WHERE rematch_of is not null;--> statement-breakpoint
CREATE INDEX "games_by_tournament" ON "game_status" USING btree ("tournament","id") WHERE tournament is not null;--> statement-breakpoint
UPDATE game_status SET ended_at = last_change WHERE result IS NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX "one_rematch" ON "game_status" USING btree ("rematch_of") WHERE rematch_of is not null and (result is null or result <> 'ABANDONED');--> statement-breakpoint
CREATE INDEX "public_by_ending" ON "game_status" USING btree ("status","mode","ended_at","id") WHERE not is_private and result <> 'ABANDONED';--> statement-breakpoint
CREATE INDEX "hosted_by_ending" ON "game_status" USING btree ("host","ended_at","id") WHERE result <> 'ABANDONED';--> statement-breakpoint
CREATE INDEX "tournament_games_by_ending" ON "game_status" USING btree ("tournament","ended_at","id") WHERE tournament is not null and result <> 'ABANDONED';--> statement-breakpoint
CREATE INDEX "games_by_ending" ON "game_status" USING btree ((ended_at + 0),"id") WHERE result <> 'ABANDONED';--> statement-breakpoint
CREATE INDEX "forfeits_by_ending" ON "results" USING btree ("ended_at","tournament","round","place","number") WHERE game is null;
