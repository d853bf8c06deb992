-- The first release's bot, stopped with Ada about to lead at a public table. Never edit this file.
PRAGMA application_id = 1145330242;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE actions (
    hand_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    action TEXT NOT NULL,
    actor TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (hand_id, number)
) WITHOUT ROWID;
INSERT INTO "actions" VALUES(1853070350745617833,0,0,'bid 3','person',1.76722560000000190731e+09);
INSERT INTO "actions" VALUES(1853070350745617833,1,1,'double 0','easy',1.76722560000000309936e+09);
INSERT INTO "actions" VALUES(1853070350745617833,2,2,'double 1','easy',1.76722560000000405316e+09);
INSERT INTO "actions" VALUES(1853070350745617833,3,0,'double 0','person',1.76722560000000405316e+09);
INSERT INTO "actions" VALUES(1853070350745617833,4,0,'pair_straight 33445566778899TTJJQQ','person',1.76722560000000405316e+09);
INSERT INTO "actions" VALUES(1853070350745831173,0,0,'bid 3','person',1.76722560000000405316e+09);
INSERT INTO "actions" VALUES(1853070350745831173,1,1,'double 0','person',1.76722560002381300927e+09);
INSERT INTO "actions" VALUES(1853070350745831173,2,2,'double 0','person',1.76722560004762196538e+09);
INSERT INTO "actions" VALUES(1853070350745831173,3,0,'double 0','person',1.76722560007143211367e+09);
INSERT INTO "actions" VALUES(1853070350746387556,0,0,'bid 3','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746387556,1,1,'double 0','easy',1.76722560000000095364e+09);
INSERT INTO "actions" VALUES(1853070350746387556,2,2,'double 1','easy',1.76722560000000190731e+09);
INSERT INTO "actions" VALUES(1853070350746387556,3,0,'double 0','person',1.76722560000000190731e+09);
INSERT INTO "actions" VALUES(1853070350746387556,4,0,'pair_straight 33445566778899TTJJQQ','person',1.76722560000000190731e+09);
CREATE TABLE daily_deals (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    seed BLOB NOT NULL,
    expert_points INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "daily_deals" VALUES(1456074443980800016,'2026-01-01',X'57E60D512AC3BAFEA83737661CDE179B6C5F7E4F8583CF688B40EA53A9D6C824',-12);
CREATE TABLE daily_tries (day TEXT NOT NULL, mark BLOB NOT NULL, PRIMARY KEY (day, mark)) WITHOUT ROWID;
INSERT INTO "daily_tries" VALUES('2026-01-01',X'F1710EBB5A2B850176A29B5E230F7ABE2D8653E3D4F2EE97265C8D7FDE747DB8');
CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    day TEXT,
    seed BLOB NOT NULL,
    deal TEXT NOT NULL,
    wings TEXT NOT NULL,
    doubling INTEGER NOT NULL,
    first_bidder INTEGER NOT NULL,
    dealt_at REAL NOT NULL,
    ended_at REAL
);
INSERT INTO "hands" VALUES(1853070350745617833,1456074443980800016,'solo',NULL,X'5FECEB66FFC86F38D952786C6D696C79C2DBC239DD4E91B46729D73A27FB57E9','33445566778899TTJ 4567789TJQQAAA22B 3345689TJKKKKA22R JQQ','loose',1,0,1.76722560000000190731e+09,1.76722560000000405316e+09);
INSERT INTO "hands" VALUES(1853070350745831173,1456074443980800016,'public',NULL,X'6B86B273FF34FCE19D6B804EFF5A3F5747ADA4EAA22F1D49C01E52DDB7875B4B','33445566778899TTJ 4567789TJQQAAA22B 3345689TJKKKKA22R JQQ','loose',1,0,1.76722560000000405316e+09,NULL);
INSERT INTO "hands" VALUES(1853070350746387556,1456074443980800016,'daily','2026-01-01',X'57E60D512AC3BAFEA83737661CDE179B6C5F7E4F8583CF688B40EA53A9D6C824','33445566778899TTJ 4567789TJQQAAA22B 3345689TJKKKKA22R JQQ','loose',1,0,1767225600.0,1.76722560000000190731e+09);
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800020,1456074443980800016,'Ada');
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('synced_commands','1456074443980800000:c398a78a4b455c3d18658f91617b9c65663086ae6c0be41d8fc58e6889453261');
CREATE TABLE players (id INTEGER PRIMARY KEY, preferences TEXT NOT NULL);
CREATE TABLE ratings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    section TEXT NOT NULL,
    mean REAL NOT NULL,
    spread REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id, section)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1456074443980800020,1456074443980800016,'ai',1500.0,120.0);
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    hand_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    mascot TEXT,
    level TEXT,
    kind TEXT NOT NULL,
    -- NULL where the hand counts for no leaderboard.
    section TEXT,
    -- Set for a daily deal that was finished on its day.
    day TEXT,
    landlord INTEGER NOT NULL,
    points INTEGER NOT NULL,
    bombs INTEGER NOT NULL,
    spring INTEGER NOT NULL,
    rating REAL,
    ended_at REAL NOT NULL,
    UNIQUE (hand_id, seat)
);
INSERT INTO "results" VALUES(1,1853070350746387556,0,1456074443980800016,1456074443980800020,NULL,NULL,'daily',NULL,'2026-01-01',1,18,0,1,NULL,1.76722560000000190731e+09);
INSERT INTO "results" VALUES(2,1853070350746387556,1,1456074443980800016,NULL,'long','normal','daily',NULL,NULL,0,-6,0,0,NULL,1.76722560000000190731e+09);
INSERT INTO "results" VALUES(3,1853070350746387556,2,1456074443980800016,NULL,'hu','normal','daily',NULL,NULL,0,-12,0,0,NULL,1.76722560000000190731e+09);
INSERT INTO "results" VALUES(4,1853070350745617833,0,1456074443980800016,1456074443980800020,NULL,NULL,'solo','ai',NULL,1,18,0,1,1500.0,1.76722560000000405316e+09);
INSERT INTO "results" VALUES(5,1853070350745617833,1,1456074443980800016,NULL,'long','normal','solo','ai',NULL,0,-6,0,0,1465.0,1.76722560000000405316e+09);
INSERT INTO "results" VALUES(6,1853070350745617833,2,1456074443980800016,NULL,'hu','normal','solo','ai',NULL,0,-12,0,0,1465.0,1.76722560000000405316e+09);
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1
);
CREATE TABLE sitters (
    user_id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
);
INSERT INTO "sitters" VALUES(1456074443980800020,1853070350745856451);
INSERT INTO "sitters" VALUES(1456074443980800022,1853070350745856451);
INSERT INTO "sitters" VALUES(1456074443980800023,1853070350745856451);
CREATE TABLE standings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    section TEXT NOT NULL,
    points INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    landlord_wins INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, period, section)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1456074443980800020,1456074443980800016,'2026-01','ai',18,1,1,1,1500);
INSERT INTO "standings" VALUES(1456074443980800020,1456074443980800016,'2026-W01','ai',18,1,1,1,1500);
INSERT INTO "standings" VALUES(1456074443980800020,1456074443980800016,'all','ai',18,1,1,1,1500);
INSERT INTO "standings" VALUES(1456074443980800020,1456074443980800016,'season 1','ai',18,1,1,1,1500);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    slot TEXT UNIQUE,
    revision INTEGER NOT NULL,
    hand_id INTEGER,
    state TEXT NOT NULL
);
INSERT INTO "tables" VALUES(1853070350745856451,'channel:1456074443980800019',9,1853070350745831173,'{"id":1853070350745856451,"kind":"public","guild_id":1456074443980800016,"channel_id":1456074443980800019,"opener":1456074443980800020,"settings":{"level":"normal","wings":"loose","doubling":true,"speed":"normal","tracker":true,"effects":true,"music":true,"voice":true,"sound_effects":true,"language":"en"},"seats":[{"person":{"id":1456074443980800020,"name":"Ada","auto_pass":false},"mascot":null,"level":null,"control":"person","misses":0,"arrival":0},{"person":{"id":1456074443980800022,"name":"Ben","auto_pass":false},"mascot":null,"level":null,"control":"person","misses":0,"arrival":1},{"person":{"id":1456074443980800023,"name":"Cai","auto_pass":false},"mascot":null,"level":null,"control":"person","misses":0,"arrival":2}],"queue":[],"totals":[],"ready":[],"deals":1,"redealt":false,"message_id":1456074443980800079,"daily":null,"closed":null}');
INSERT INTO "tables" VALUES(1853070350746480700,'solo:1456074443980800020:0',6,1853070350745617833,'{"id":1853070350746480700,"kind":"solo","guild_id":1456074443980800016,"channel_id":0,"opener":1456074443980800020,"settings":{"level":"normal","wings":"loose","doubling":true,"speed":"normal","tracker":true,"effects":true,"music":true,"voice":true,"sound_effects":true,"language":null},"seats":[{"person":{"id":1456074443980800020,"name":"Ada","auto_pass":false},"mascot":null,"level":null,"control":"person","misses":0,"arrival":0},{"person":null,"mascot":"long","level":"normal","control":"person","misses":0,"arrival":0},{"person":null,"mascot":"hu","level":"normal","control":"person","misses":0,"arrival":0}],"queue":[],"totals":[{"person":{"id":1456074443980800020,"name":"Ada","auto_pass":false},"mascot":null,"points":18},{"person":null,"mascot":"long","points":-6},{"person":null,"mascot":"hu","points":-12}],"ready":[],"deals":1,"redealt":false,"message_id":null,"daily":null,"closed":null}');
CREATE INDEX sitters_by_table ON sitters (table_id);
CREATE INDEX results_by_player ON results (user_id, guild_id) WHERE user_id IS NOT NULL;
CREATE INDEX results_by_day ON results (guild_id, day, points) WHERE day IS NOT NULL;
CREATE INDEX standings_by_points ON standings (guild_id, period, section, points DESC, user_id);
CREATE INDEX standings_by_wins ON standings (guild_id, period, section, wins DESC, user_id);
CREATE INDEX standings_by_rating ON standings (guild_id, period, section, rating DESC, user_id);
COMMIT;
