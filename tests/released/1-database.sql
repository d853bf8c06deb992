-- A database as format 1 stored it. Never edit this file.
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
INSERT INTO "actions" VALUES(1853070350745629527,0,1,'bid 3','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745629527,1,1,'double 1','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745629527,2,2,'double 0','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,0,1,'bid 3','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,1,0,'double 0','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,2,1,'double 1','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,3,2,'double 0','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,4,1,'pair_straight 334455','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,5,2,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,6,0,'pair_straight 99TTJJ','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,7,1,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,8,2,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,9,0,'single 4','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,10,1,'single T','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,11,2,'single Q','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,12,0,'single K','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,13,1,'single 2','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,14,2,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,15,0,'single B','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,16,1,'single R','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,17,2,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,18,0,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,19,1,'four_pairs 7799AAAA','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,20,2,'bomb 8888','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,21,0,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,22,1,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,23,2,'straight 34567','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,24,0,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,25,1,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,26,2,'triplet_single 3KKK','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,27,0,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,28,1,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,29,2,'pair 22','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,30,0,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,31,1,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350745687513,32,2,'single 7','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746350043,0,2,'bid 1','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746350043,1,0,'bid 3','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746350043,2,0,'double 0','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746350043,3,1,'double 0','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746350043,4,2,'double 0','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746350043,5,0,'pair_straight 33445566','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746350043,6,1,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746350043,7,2,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,0,0,'bid 3','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,1,0,'double 0','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,2,1,'double 0','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,3,2,'double 1','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,4,0,'straight 34567','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,5,1,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,6,2,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,7,0,'pair 88','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,8,1,'pair 99','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,9,2,'pair QQ','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,10,0,'pair AA','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,11,1,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,12,2,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,13,0,'airplane_singles 35TTTJJJ','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,14,1,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,15,2,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,16,0,'single Q','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,17,1,'single K','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,18,2,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,19,0,'single B','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,20,1,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,21,2,'single R','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,22,0,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,23,1,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,24,2,'pair 66','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,25,0,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,26,1,'pair 77','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,27,2,'pair 99','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,28,0,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,29,1,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,30,2,'pair KK','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,31,0,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,32,1,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,33,2,'triplet_single 3222','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,34,0,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,35,1,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,36,2,'single A','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,37,0,'pass','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,38,1,'pass','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,39,2,'single 8','easy',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746359430,40,0,'single K','person',1767225600.0);
CREATE TABLE daily_deals (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    seed BLOB NOT NULL,
    expert_points INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "daily_deals" VALUES(10,'2026-01-01',X'6B86B273FF34FCE19D6B804EFF5A3F5747ADA4EAA22F1D49C01E52DDB7875B4B',6);
CREATE TABLE daily_tries (day TEXT NOT NULL, mark BLOB NOT NULL, PRIMARY KEY (day, mark)) WITHOUT ROWID;
INSERT INTO "daily_tries" VALUES('2026-01-01',X'91EB15F87C20DC9E91E4E165627F163C95FFEEB909444C740DC1CC60C40682AB');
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
INSERT INTO "hands" VALUES(1853070350745629527,10,'solo',NULL,X'90AEEACEF40EF7485420C97FA16B30A24D8DEA70F9075DCA7A1E9F9CA280342B','3344555667889TQKK 368999TTQKAA222BR 34456778TJJJQQKA2 7JA','loose',1,1,1767225600.0,NULL);
INSERT INTO "hands" VALUES(1853070350745687513,10,'public',NULL,X'8DBF9ACA1A7997887D5B0B4F5A341661C747959643B883CE737C255ADD4A805E','4566699TTTJJQQK2B 334457799TJQAAA2R 33456778888QKKK22 5JA','loose',1,1,1767225600.0,1767225600.0);
INSERT INTO "hands" VALUES(1853070350746350043,10,'public',NULL,X'35D8E826CF225F2CE1DEE2C35A1740A1DAD929403D4CC56F88132CB7E81A005A','344566789TTJQKK2B 366777889TJQKKA22 34455899TJJQQAA2R 35A','loose',1,2,1767225600.0,NULL);
INSERT INTO "hands" VALUES(1853070350746359430,10,'daily','2026-01-01',X'6B86B273FF34FCE19D6B804EFF5A3F5747ADA4EAA22F1D49C01E52DDB7875B4B','3556788TTTJJQKAAB 344556777899JQKA2 3466899TQQKKA222R 34J','loose',1,0,1767225600.0,1767225600.0);
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1,10,'Ada');
INSERT INTO "members" VALUES(2,10,'Ben');
INSERT INTO "members" VALUES(5,10,'Eve');
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE players (id INTEGER PRIMARY KEY, preferences TEXT NOT NULL);
INSERT INTO "players" VALUES(1,'{"language":"yue","tracker":true,"effects":true,"vibration":false,"grouped":true,"text_only":false,"auto_pass":false,"told_about_language":false,"solo":{"level":"normal","wings":"strict","doubling":true,"speed":"normal","tracker":true,"effects":true,"music":true,"voice":true,"sound_effects":true,"language":null}}');
CREATE TABLE ratings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    section TEXT NOT NULL,
    mean REAL NOT NULL,
    spread REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id, section)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1,10,'people',1.51677486689625607143e+03,1.18874456355438965719e+02);
INSERT INTO "ratings" VALUES(2,10,'people',1.46645026620748762983e+03,1.15431995110561317122e+02);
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
INSERT INTO "results" VALUES(1,1853070350745687513,0,10,1,NULL,NULL,'public','people',NULL,0,12,0,0,1.51677486689625607143e+03,1767225600.0);
INSERT INTO "results" VALUES(2,1853070350745687513,1,10,2,NULL,NULL,'public','people',NULL,1,-24,0,0,1.46645026620748762983e+03,1767225600.0);
INSERT INTO "results" VALUES(3,1853070350745687513,2,10,NULL,'long','normal','public','people',NULL,0,12,1,0,1600.0,1767225600.0);
INSERT INTO "results" VALUES(4,1853070350746359430,0,10,5,NULL,NULL,'daily',NULL,'2026-01-01',1,9,0,0,NULL,1767225600.0);
INSERT INTO "results" VALUES(5,1853070350746359430,1,10,NULL,'long','normal','daily',NULL,NULL,0,-3,0,0,NULL,1767225600.0);
INSERT INTO "results" VALUES(6,1853070350746359430,2,10,NULL,'hu','normal','daily',NULL,NULL,0,-6,0,0,NULL,1767225600.0);
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1
);
INSERT INTO "servers" VALUES(10,'{"level":"normal","wings":"loose","doubling":true,"speed":"normal","tracker":true,"effects":true,"music":false,"voice":true,"sound_effects":true,"language":"zh-CN"}',1);
CREATE TABLE sitters (
    user_id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
);
INSERT INTO "sitters" VALUES(1,1853070350746031099);
INSERT INTO "sitters" VALUES(2,1853070350746031099);
INSERT INTO "sitters" VALUES(3,1853070350746031099);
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
INSERT INTO "standings" VALUES(1,10,'2026-01','people',12,1,1,0,1517);
INSERT INTO "standings" VALUES(1,10,'2026-W01','people',12,1,1,0,1517);
INSERT INTO "standings" VALUES(1,10,'all','people',12,1,1,0,1517);
INSERT INTO "standings" VALUES(1,10,'season 1','people',12,1,1,0,1517);
INSERT INTO "standings" VALUES(2,10,'2026-01','people',-24,1,0,0,1466);
INSERT INTO "standings" VALUES(2,10,'2026-W01','people',-24,1,0,0,1466);
INSERT INTO "standings" VALUES(2,10,'all','people',-24,1,0,0,1466);
INSERT INTO "standings" VALUES(2,10,'season 1','people',-24,1,0,0,1466);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    slot TEXT UNIQUE,
    revision INTEGER NOT NULL,
    hand_id INTEGER,
    state TEXT NOT NULL
);
INSERT INTO "tables" VALUES(1853070350745967845,'solo:4:0',4,1853070350745629527,'{"id":1853070350745967845,"kind":"solo","guild_id":10,"channel_id":0,"opener":4,"settings":{"level":"normal","wings":"loose","doubling":true,"speed":"normal","tracker":true,"effects":true,"music":true,"voice":true,"sound_effects":true,"language":null},"seats":[{"person":{"id":4,"name":"Dee","auto_pass":false},"mascot":null,"level":null,"control":"person","misses":0,"arrival":0},{"person":null,"mascot":"long","level":"normal","control":"person","misses":0,"arrival":0},{"person":null,"mascot":"hu","level":"normal","control":"person","misses":0,"arrival":0}],"queue":[],"totals":[],"ready":[],"deals":1,"redealt":false,"message_id":null,"daily":null,"closed":null}');
INSERT INTO "tables" VALUES(1853070350746031099,'channel:20',47,1853070350746350043,'{"id":1853070350746031099,"kind":"public","guild_id":10,"channel_id":20,"opener":1,"settings":{"level":"normal","wings":"loose","doubling":true,"speed":"normal","tracker":true,"effects":true,"music":true,"voice":true,"sound_effects":true,"language":null},"seats":[{"person":{"id":1,"name":"Ada","auto_pass":false},"mascot":null,"level":null,"control":"person","misses":0,"arrival":0},{"person":{"id":2,"name":"Ben","auto_pass":false},"mascot":null,"level":null,"control":"person","misses":0,"arrival":1},{"person":null,"mascot":"long","level":"normal","control":"person","misses":0,"arrival":0}],"queue":[{"id":3,"name":"Cai","auto_pass":false}],"totals":[{"person":{"id":1,"name":"Ada","auto_pass":false},"mascot":null,"points":12},{"person":{"id":2,"name":"Ben","auto_pass":false},"mascot":null,"points":-24},{"person":null,"mascot":"long","points":12}],"ready":[],"deals":2,"redealt":false,"message_id":null,"daily":null,"closed":null}');
CREATE INDEX sitters_by_table ON sitters (table_id);
CREATE INDEX results_by_player ON results (user_id, guild_id) WHERE user_id IS NOT NULL;
CREATE INDEX results_by_day ON results (guild_id, day, points) WHERE day IS NOT NULL;
CREATE INDEX standings_by_points ON standings (guild_id, period, section, points DESC, user_id);
CREATE INDEX standings_by_wins ON standings (guild_id, period, section, wins DESC, user_id);
CREATE INDEX standings_by_rating ON standings (guild_id, period, section, rating DESC, user_id);
COMMIT;
