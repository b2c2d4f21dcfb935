CREATE TABLE "accounts" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"username" text COLLATE "C" NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"name_key" text COLLATE "C",
	"password_hash" text COLLATE "C",
	"created_at" bigint NOT NULL,
	"owner" text COLLATE "C",
	CONSTRAINT "accounts_name_key_unique" UNIQUE("name_key")
);
--> statement-breakpoint
CREATE TABLE "board" (
	"game" text COLLATE "C" NOT NULL,
	"player" integer NOT NULL,
	"coordinate" text COLLATE "C" NOT NULL,
	"ship" text COLLATE "C",
	"ship_number" integer,
	"state" text COLLATE "C" NOT NULL,
	"step" integer,
	CONSTRAINT "board_game_player_coordinate_pk" PRIMARY KEY("game","player","coordinate")
);
--> statement-breakpoint
CREATE TABLE "events" (
	"game" text COLLATE "C" NOT NULL,
	"version" integer NOT NULL,
	"at" bigint NOT NULL,
	"actor" integer,
	"type" text COLLATE "C" NOT NULL,
	"data" json NOT NULL,
	"request_id" text COLLATE "C",
	CONSTRAINT "events_game_version_pk" PRIMARY KEY("game","version")
);
--> statement-breakpoint
CREATE TABLE "game_status" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"mode" text COLLATE "C" NOT NULL,
	"settings" json NOT NULL,
	"host" text COLLATE "C" NOT NULL,
	"is_private" boolean NOT NULL,
	"code" text COLLATE "C" NOT NULL,
	"seed" text COLLATE "C" NOT NULL,
	"commitment" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"rematch_of" text COLLATE "C",
	"kept_seats" json NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"result" text COLLATE "C",
	"winner" integer,
	"version" integer NOT NULL,
	"player_turn" integer,
	"details" json NOT NULL,
	"deadline" bigint,
	"clock_ms" bigint,
	"clock_since" integer,
	"last_change" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "high_scores" (
	"account" text COLLATE "C" PRIMARY KEY NOT NULL,
	"share" double precision NOT NULL,
	"at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "players" (
	"game" text COLLATE "C" NOT NULL,
	"player_number" integer NOT NULL,
	"account" text COLLATE "C" NOT NULL,
	"username" text COLLATE "C" NOT NULL,
	"bot_level" text COLLATE "C",
	"color" text COLLATE "C" NOT NULL,
	"last_action" bigint NOT NULL,
	"has_left" boolean NOT NULL,
	"details" json NOT NULL,
	"owner" text COLLATE "C",
	CONSTRAINT "players_game_player_number_pk" PRIMARY KEY("game","player_number")
);
--> statement-breakpoint
CREATE TABLE "pulse" (
	"id" integer PRIMARY KEY NOT NULL,
	"alive_at" bigint NOT NULL,
	"outage_ended_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"account" text COLLATE "C" NOT NULL,
	"mode" text COLLATE "C" NOT NULL,
	"mu" double precision NOT NULL,
	"sigma" double precision NOT NULL,
	"rating" integer NOT NULL,
	"games" integer NOT NULL,
	"wins" integer NOT NULL,
	CONSTRAINT "ratings_account_mode_pk" PRIMARY KEY("account","mode")
);
--> statement-breakpoint
CREATE TABLE "requests" (
	"account" text COLLATE "C" NOT NULL,
	"request_id" text COLLATE "C" NOT NULL,
	"fingerprint" text COLLATE "C" NOT NULL,
	"game" text COLLATE "C" NOT NULL,
	"after_version" integer NOT NULL,
	"event_count" integer NOT NULL,
	CONSTRAINT "requests_account_request_id_pk" PRIMARY KEY("account","request_id")
);
--> statement-breakpoint
CREATE TABLE "tokens" (
	"token" text COLLATE "C" PRIMARY KEY NOT NULL,
	"account" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"last_used" bigint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "wins" (
	"account" text COLLATE "C" NOT NULL,
	"mode" text COLLATE "C" NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "wins_account_mode_pk" PRIMARY KEY("account","mode")
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_owner_accounts_id_fk" FOREIGN KEY ("owner") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "board" ADD CONSTRAINT "board_game_game_status_id_fk" FOREIGN KEY ("game") REFERENCES "public"."game_status"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "events" ADD CONSTRAINT "events_game_game_status_id_fk" FOREIGN KEY ("game") REFERENCES "public"."game_status"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "game_status" ADD CONSTRAINT "game_status_host_accounts_id_fk" FOREIGN KEY ("host") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "high_scores" ADD CONSTRAINT "high_scores_account_accounts_id_fk" FOREIGN KEY ("account") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "players" ADD CONSTRAINT "players_game_game_status_id_fk" FOREIGN KEY ("game") REFERENCES "public"."game_status"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "players" ADD CONSTRAINT "players_account_accounts_id_fk" FOREIGN KEY ("account") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_account_accounts_id_fk" FOREIGN KEY ("account") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_account_accounts_id_fk" FOREIGN KEY ("account") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wins" ADD CONSTRAINT "wins_account_accounts_id_fk" FOREIGN KEY ("account") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bots_by_owner" ON "accounts" USING btree ("owner") WHERE owner is not null;--> statement-breakpoint
CREATE INDEX "table_events" ON "events" USING btree ("at") WHERE type in ('PlayerJoined', 'PlayerLeft', 'GameStarted', 'GameEnded');--> statement-breakpoint
CREATE INDEX "unfinished_games" ON "game_status" USING btree ("id") WHERE result is null;--> statement-breakpoint
CREATE INDEX "unfinished_by_mode" ON "game_status" USING btree ("mode") WHERE result is null;--> statement-breakpoint
CREATE INDEX "unfinished_by_host" ON "game_status" USING btree ("host") WHERE result is null;--> statement-breakpoint
CREATE UNIQUE INDEX "one_live_code" ON "game_status" USING btree ("code") WHERE result is null;--> statement-breakpoint
CREATE INDEX "public_games" ON "game_status" USING btree ("status","mode",id COLLATE "POSIX") WHERE not is_private;--> statement-breakpoint
CREATE INDEX "games_by_code" ON "game_status" USING btree ("code","id");--> statement-breakpoint
CREATE INDEX "games_by_host" ON "game_status" USING btree ("host",id COLLATE "POSIX");--> statement-breakpoint
CREATE UNIQUE INDEX "one_rematch" ON "game_status" USING btree ("rematch_of") WHERE rematch_of is not null;--> statement-breakpoint
CREATE INDEX "scores_by_share" ON "high_scores" USING btree ("share" DESC NULLS FIRST,"at");--> statement-breakpoint
CREATE INDEX "players_by_account" ON "players" USING btree ("account",game COLLATE "POSIX");--> statement-breakpoint
CREATE INDEX "ratings_by_rank" ON "ratings" USING btree ("mode","rating" DESC NULLS FIRST,"account");--> statement-breakpoint
CREATE INDEX "tokens_by_account" ON "tokens" USING btree ("account");