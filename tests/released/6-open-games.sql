-- Open games as format 6 stored them. Never edit this file.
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
INSERT INTO "actions" VALUES(1853070350746030778,0,0,'bid 3','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746030778,1,0,'double 0','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746030778,2,1,'double 0','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746030778,3,2,'double 1','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746030778,4,0,'pair_straight 33445566778899TTJJQQ','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746217361,0,0,'bid 3','person',1767225600.0);
INSERT INTO "actions" VALUES(1853070350746550300,0,1,'bid 3','person',1767225600.0);
CREATE TABLE daily_deals (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    seed BLOB NOT NULL,
    expert_points INTEGER NOT NULL, expert_moves TEXT,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
CREATE TABLE daily_tries (day TEXT NOT NULL, mark BLOB NOT NULL, PRIMARY KEY (day, mark)) WITHOUT ROWID;
CREATE TABLE entrants (
    user_id INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES(100000000000000005,1853070350746639576);
INSERT INTO "entrants" VALUES(100000000000000006,1853070350746639576);
CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    day TEXT,
    seed BLOB NOT NULL,
    deal TEXT NOT NULL,
    first_bidder INTEGER NOT NULL,
    dealt_at REAL NOT NULL,
    ended_at REAL
, rules TEXT NOT NULL DEFAULT '{}');
INSERT INTO "hands" VALUES(1853070350745918181,10,'tournament',NULL,X'96326AF9C2E2A2C8C917DE57939A7BB6F75F783C8167B0280E9450A64C1EA1B7','33445566778899TTJ 4567789TJQQAAA22B 3345689TJKKKKA22R JQQ',0,1767225600.0,NULL,'{"wings": "loose", "doubling": true, "style": "classic"}');
INSERT INTO "hands" VALUES(1853070350746030778,10,'public',NULL,X'5FECEB66FFC86F38D952786C6D696C79C2DBC239DD4E91B46729D73A27FB57E9','33445566778899TTJ 4567789TJQQAAA22B 3345689TJKKKKA22R JQQ',0,1767225600.0,1767225600.0,'{"wings": "loose", "doubling": true, "style": "classic"}');
INSERT INTO "hands" VALUES(1853070350746217361,10,'solo',NULL,X'D4735E3A265E16EEE03F59718B9B5D03019C07D8B6C51F90DA3A666EEC13AB35','33445566778899TTJ 4567789TJQQAAA22B 3345689TJKKKKA22R JQQ',0,1767225600.0,NULL,'{"wings": "loose", "doubling": true, "style": "classic"}');
INSERT INTO "hands" VALUES(1853070350746269604,10,'tournament',NULL,X'96326AF9C2E2A2C8C917DE57939A7BB6F75F783C8167B0280E9450A64C1EA1B7','33445566778899TTJ 4567789TJQQAAA22B 3345689TJKKKKA22R JQQ',0,1767225600.0,NULL,'{"wings": "loose", "doubling": true, "style": "classic"}');
INSERT INTO "hands" VALUES(1853070350746550300,10,'public',NULL,X'6B86B273FF34FCE19D6B804EFF5A3F5747ADA4EAA22F1D49C01E52DDB7875B4B','33445566778899TTJ 4567789TJQQAAA22B 3345689TJKKKKA22R JQQ',1,1767225600.0,NULL,'{"wings": "loose", "doubling": true, "style": "classic"}');
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(100000000000000001,10,'Adalind');
INSERT INTO "members" VALUES(100000000000000002,10,'"Ben" \ 陈🀄');
INSERT INTO "members" VALUES(100000000000000003,10,'Caitlin');
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE players (id INTEGER PRIMARY KEY, preferences TEXT NOT NULL);
CREATE TABLE puzzle_attempts (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    moves TEXT NOT NULL,
    revision INTEGER NOT NULL,
    slip INTEGER,
    is_guided INTEGER NOT NULL,
    stars INTEGER NOT NULL,
    solved_on TEXT,
    touched_at REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id, puzzle)
) WITHOUT ROWID;
CREATE TABLE ratings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    section TEXT NOT NULL,
    mean REAL NOT NULL,
    spread REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id, section)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(100000000000000001,10,'people',1.52348654448056481671e+03,1.1604011099554904263e+02);
INSERT INTO "ratings" VALUES(100000000000000002,10,'people',1.48825672775971747799e+03,1.19022379576131967841e+02);
INSERT INTO "ratings" VALUES(100000000000000003,10,'people',1.48825672775971747799e+03,1.19022379576131967841e+02);
CREATE TABLE removals (guild_id INTEGER PRIMARY KEY, noticed_at REAL NOT NULL);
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
    ended_at REAL NOT NULL, by_ai INTEGER NOT NULL DEFAULT 0, style TEXT NOT NULL DEFAULT 'classic',
    UNIQUE (hand_id, seat)
);
INSERT INTO "results" VALUES(1,1853070350746030778,0,10,100000000000000001,NULL,NULL,'public','people',NULL,1,18,0,1,1.52348654448056481671e+03,1767225600.0,0,'classic');
INSERT INTO "results" VALUES(2,1853070350746030778,1,10,100000000000000002,NULL,NULL,'public','people',NULL,0,-6,0,0,1.48825672775971747799e+03,1767225600.0,0,'classic');
INSERT INTO "results" VALUES(3,1853070350746030778,2,10,100000000000000003,NULL,NULL,'public','people',NULL,0,-12,0,0,1.48825672775971747799e+03,1767225600.0,0,'classic');
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1
);
CREATE TABLE sitters (
    user_id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
);
INSERT INTO "sitters" VALUES(100000000000000001,1853070350746430255);
INSERT INTO "sitters" VALUES(100000000000000002,1853070350746430255);
INSERT INTO "sitters" VALUES(100000000000000004,1853070350746430255);
INSERT INTO "sitters" VALUES(100000000000000007,1853070350746430255);
INSERT INTO "sitters" VALUES(100000000000000008,1853070350746501512);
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
INSERT INTO "standings" VALUES(100000000000000001,10,'2026-01','people',18,1,1,1,1523);
INSERT INTO "standings" VALUES(100000000000000001,10,'2026-W01','people',18,1,1,1,1523);
INSERT INTO "standings" VALUES(100000000000000001,10,'all','people',18,1,1,1,1523);
INSERT INTO "standings" VALUES(100000000000000001,10,'season 1','people',18,1,1,1,1523);
INSERT INTO "standings" VALUES(100000000000000002,10,'2026-01','people',-6,1,0,0,1488);
INSERT INTO "standings" VALUES(100000000000000002,10,'2026-W01','people',-6,1,0,0,1488);
INSERT INTO "standings" VALUES(100000000000000002,10,'all','people',-6,1,0,0,1488);
INSERT INTO "standings" VALUES(100000000000000002,10,'season 1','people',-6,1,0,0,1488);
INSERT INTO "standings" VALUES(100000000000000003,10,'2026-01','people',-12,1,0,0,1488);
INSERT INTO "standings" VALUES(100000000000000003,10,'2026-W01','people',-12,1,0,0,1488);
INSERT INTO "standings" VALUES(100000000000000003,10,'all','people',-12,1,0,0,1488);
INSERT INTO "standings" VALUES(100000000000000003,10,'season 1','people',-12,1,0,0,1488);
CREATE TABLE style_standings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    section TEXT NOT NULL,
    style TEXT NOT NULL,
    points INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    landlord_wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, period, section, style)
) WITHOUT ROWID;
INSERT INTO "style_standings" VALUES(100000000000000001,10,'2026-01','people','classic',18,1,1,1);
INSERT INTO "style_standings" VALUES(100000000000000001,10,'2026-W01','people','classic',18,1,1,1);
INSERT INTO "style_standings" VALUES(100000000000000001,10,'all','people','classic',18,1,1,1);
INSERT INTO "style_standings" VALUES(100000000000000001,10,'season 1','people','classic',18,1,1,1);
INSERT INTO "style_standings" VALUES(100000000000000002,10,'2026-01','people','classic',-6,1,0,0);
INSERT INTO "style_standings" VALUES(100000000000000002,10,'2026-W01','people','classic',-6,1,0,0);
INSERT INTO "style_standings" VALUES(100000000000000002,10,'all','people','classic',-6,1,0,0);
INSERT INTO "style_standings" VALUES(100000000000000002,10,'season 1','people','classic',-6,1,0,0);
INSERT INTO "style_standings" VALUES(100000000000000003,10,'2026-01','people','classic',-12,1,0,0);
INSERT INTO "style_standings" VALUES(100000000000000003,10,'2026-W01','people','classic',-12,1,0,0);
INSERT INTO "style_standings" VALUES(100000000000000003,10,'all','people','classic',-12,1,0,0);
INSERT INTO "style_standings" VALUES(100000000000000003,10,'season 1','people','classic',-12,1,0,0);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    slot TEXT UNIQUE,
    revision INTEGER NOT NULL,
    hand_id INTEGER,
    state TEXT NOT NULL
);
INSERT INTO "tables" VALUES(1853070350745799202,'solo:100000000000000001:0',2,1853070350746217361,'{"id":1853070350745799202,"mode":"solo","guild_id":10,"channel_id":0,"opener":100000000000000001,"settings":{"level":"normal","rules":{"wings":"loose","doubling":true,"style":"classic"},"speed":"normal","hands":"open","tracker":true,"effects":true,"music":true,"voice":true,"sound_effects":true,"auto_pass":true,"language":null},"seats":[{"person":{"id":100000000000000001,"name":"Adalind","auto_pass":false},"mascot":null,"level":null,"status":"person","misses":0,"arrival":0},{"person":null,"mascot":"long","level":"normal","status":"person","misses":0,"arrival":0},{"person":null,"mascot":"hu","level":"normal","status":"person","misses":0,"arrival":0}],"queue":[],"totals":[],"ready":[],"deals":1,"redealt":false,"message_id":null,"daily":null,"closed":null,"by_ai":[],"match":null,"is_sealed":false,"lesson":null}');
INSERT INTO "tables" VALUES(1853070350746430255,'channel:20',15,1853070350746550300,'{"id":1853070350746430255,"mode":"public","guild_id":10,"channel_id":20,"opener":100000000000000001,"settings":{"level":"normal","rules":{"wings":"loose","doubling":true,"style":"classic"},"speed":"normal","hands":"open","tracker":true,"effects":true,"music":true,"voice":true,"sound_effects":true,"auto_pass":true,"language":null},"seats":[{"person":{"id":100000000000000007,"name":"Gustav","auto_pass":false},"mascot":null,"level":null,"status":"person","misses":0,"arrival":3},{"person":{"id":100000000000000002,"name":"\"Benedict\" \\ 陈🀄","auto_pass":false},"mascot":null,"level":null,"status":"person","misses":0,"arrival":1},{"person":{"id":100000000000000004,"name":"123","auto_pass":false},"mascot":null,"level":null,"status":"person","misses":0,"arrival":2}],"queue":[{"id":100000000000000001,"name":"Adalind","auto_pass":false}],"totals":[{"person":{"id":100000000000000001,"name":"Adalind","auto_pass":false},"mascot":null,"points":18},{"person":{"id":100000000000000002,"name":"\"Ben\" \\ 陈🀄","auto_pass":false},"mascot":null,"points":-6},{"person":{"id":100000000000000003,"name":"Caitlin","auto_pass":false},"mascot":null,"points":-12}],"ready":[],"deals":2,"redealt":false,"message_id":null,"daily":null,"closed":null,"by_ai":[],"match":null,"is_sealed":false,"lesson":null}');
INSERT INTO "tables" VALUES(1853070350746501512,'channel:22',1,NULL,'{"id":1853070350746501512,"mode":"public","guild_id":10,"channel_id":22,"opener":100000000000000008,"settings":{"level":"normal","rules":{"wings":"loose","doubling":true,"style":"classic"},"speed":"normal","hands":"open","tracker":true,"effects":true,"music":true,"voice":true,"sound_effects":true,"auto_pass":true,"language":null},"seats":[{"person":{"id":100000000000000008,"name":"Hal","auto_pass":false},"mascot":null,"level":null,"status":"person","misses":0,"arrival":0}],"queue":[],"totals":[],"ready":[],"deals":0,"redealt":false,"message_id":null,"daily":null,"closed":null,"by_ai":[],"match":null,"is_sealed":false,"lesson":null}');
INSERT INTO "tables" VALUES(1853070350746639577,NULL,1,1853070350745918181,'{"id":1853070350746639577,"mode":"tournament","guild_id":10,"channel_id":21,"opener":0,"settings":{"level":"normal","rules":{"wings":"loose","doubling":true,"style":"classic"},"speed":"normal","hands":"open","tracker":true,"effects":true,"music":true,"voice":true,"sound_effects":true,"auto_pass":true,"language":null},"seats":[{"person":null,"mascot":"long","level":"expert","status":"person","misses":0,"arrival":0},{"person":null,"mascot":"hu","level":"expert","status":"person","misses":0,"arrival":0},{"person":null,"mascot":"xiong","level":"expert","status":"person","misses":0,"arrival":0}],"queue":[],"totals":[],"ready":[],"deals":1,"redealt":false,"message_id":null,"daily":null,"closed":null,"by_ai":[],"match":null,"is_sealed":true,"lesson":null}');
INSERT INTO "tables" VALUES(1853070350746639578,NULL,1,1853070350746269604,'{"id":1853070350746639578,"mode":"tournament","guild_id":10,"channel_id":21,"opener":0,"settings":{"level":"normal","rules":{"wings":"loose","doubling":true,"style":"classic"},"speed":"normal","hands":"open","tracker":true,"effects":true,"music":true,"voice":true,"sound_effects":true,"auto_pass":true,"language":null},"seats":[{"person":{"id":100000000000000006,"name":"Fay","auto_pass":false},"mascot":null,"level":null,"status":"person","misses":0,"arrival":0},{"person":{"id":100000000000000005,"name":"Evelyn","auto_pass":false},"mascot":null,"level":null,"status":"person","misses":0,"arrival":0},{"person":null,"mascot":"long","level":"normal","status":"person","misses":0,"arrival":0}],"queue":[],"totals":[{"person":{"id":100000000000000006,"name":"Fay","auto_pass":false},"mascot":null,"points":0},{"person":{"id":100000000000000005,"name":"Evelyn","auto_pass":false},"mascot":null,"points":0}],"ready":[],"deals":1,"redealt":false,"message_id":null,"daily":null,"closed":null,"by_ai":[],"match":null,"is_sealed":true,"lesson":null}');
CREATE TABLE tournament_places (
    tournament_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    share REAL NOT NULL,
    points INTEGER NOT NULL,
    is_champion INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
CREATE TABLE tournament_scores (
    tournament_id INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    table_number INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    hand_id INTEGER NOT NULL,
    user_id INTEGER,
    is_ai INTEGER NOT NULL,
    points INTEGER NOT NULL,
    share REAL NOT NULL,
    is_forfeited INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, deal, seat, table_number)
) WITHOUT ROWID;
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER UNIQUE,
    revision INTEGER NOT NULL,
    secret BLOB NOT NULL,
    state TEXT NOT NULL
);
INSERT INTO "tournaments" VALUES(1853070350746639576,10,21,3,X'1F997A6E02F97A8C8BCCE7AB5866AE737A4566A217B433B3294816DF98FF918C','{"id":1853070350746639576,"guild_id":10,"channel_id":21,"organiser":100000000000000005,"settings":{"level":"normal","rules":{"wings":"loose","doubling":true,"style":"classic"},"speed":"normal","hands":"open","tracker":true,"effects":true,"music":true,"voice":true,"sound_effects":true,"auto_pass":true,"language":null},"rounds":1,"entrants":[{"person":{"id":100000000000000005,"name":"Evelyn","auto_pass":false},"shares":[],"points":0,"status":"person","left_after":null},{"person":{"id":100000000000000006,"name":"Fay","auto_pass":false},"shares":[],"points":0,"status":"person","left_after":null}],"seatings":[[100000000000000006,100000000000000005,null]],"dealt":1,"scored":0,"message_id":null,"closed":null}');
CREATE INDEX sitters_by_table ON sitters (table_id);
CREATE INDEX results_by_player ON results (user_id, guild_id) WHERE user_id IS NOT NULL;
CREATE INDEX results_by_day ON results (guild_id, day, points) WHERE day IS NOT NULL;
CREATE INDEX standings_by_rating ON standings (guild_id, period, section, rating DESC, user_id);
CREATE INDEX hands_by_guild ON hands (guild_id, dealt_at);
CREATE INDEX entrants_by_tournament ON entrants (tournament_id);
CREATE TRIGGER sitter_has_not_entered BEFORE INSERT ON sitters
WHEN EXISTS (SELECT 1 FROM entrants WHERE user_id = new.user_id)
BEGIN SELECT raise(ABORT, 'in a tournament'); END;
CREATE TRIGGER entrant_is_not_sitting BEFORE INSERT ON entrants
WHEN EXISTS (SELECT 1 FROM sitters WHERE user_id = new.user_id)
BEGIN SELECT raise(ABORT, 'at a table'); END;
CREATE INDEX tournament_scores_by_player ON tournament_scores (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX tournament_places_by_player ON tournament_places (user_id, guild_id);
CREATE INDEX puzzles_solved ON puzzle_attempts (guild_id, user_id, stars, solved_on)
WHERE solved_on IS NOT NULL;
CREATE INDEX style_standings_by_points
ON style_standings (guild_id, period, section, style, points DESC, user_id);
CREATE INDEX style_standings_by_wins
ON style_standings (guild_id, period, section, style, wins DESC, user_id);
COMMIT;
PRAGMA application_id = 1145330242;
PRAGMA user_version = 6;
