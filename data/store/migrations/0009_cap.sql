-- New tables start with a cap of 64. Stored hands, open tables and tournaments name none, and so have none.
UPDATE servers SET settings = json_insert(settings, '$.rules.cap', '64') WHERE json_valid(settings);
UPDATE players SET preferences = json_insert(preferences, '$.solo.rules.cap', '64') WHERE json_valid(preferences);
