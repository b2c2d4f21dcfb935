CREATE TABLE "recordings" (
	"game" text COLLATE "C" NOT NULL,
	"part" integer NOT NULL,
	"rules" integer NOT NULL,
	"ticks" integer NOT NULL,
	"inputs" text COLLATE "C" NOT NULL,
	CONSTRAINT "recordings_game_part_pk" PRIMARY KEY("game","part")
);
--> statement-breakpoint
ALTER TABLE "recordings" ADD CONSTRAINT "recordings_game_game_status_id_fk" FOREIGN KEY ("game") REFERENCES "public"."game_status"("id") ON DELETE no action ON UPDATE no action;