BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE dailies (
	day DATE NOT NULL,
	layout TEXT NOT NULL,
	PRIMARY KEY (day)
);
INSERT INTO "dailies" VALUES('2026-12-25','16,16,c10804604040208900010825404000208c109200021004888108800000802008,136');
CREATE TABLE games (
	id TEXT NOT NULL,
	player TEXT NOT NULL,
	no_guess BOOLEAN NOT NULL,
	day DATE,
	mines_key TEXT,
	turns INTEGER NOT NULL,
	moved_at BIGINT NOT NULL,
	snapshot TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('4a2be20cdc7ad844351d','b74796cd276e06f3d5f7ff7be1795c9e',0,NULL,'35943a4feba813133d2254ebc4505bac',8,1798200012000,'{"size":[4,4,6],"layout":"4,4,4b0c,0","origin":"random","browser":[12000,12000,1798200012000],"server":[12000,12000,1798200012000],"first_ending":"{\"won\":true,\"kind\":\"random\",\"rated\":true,\"at_once\":false,\"time_ms\":12000,\"table_ms\":12000,\"three_bv\":7,\"solved\":7,\"clicks\":7,\"turns\":7}","opened":"b4f3","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":8,"clicks":7}');
INSERT INTO "games" VALUES('35de2801ce10ce7a7119','b74796cd276e06f3d5f7ff7be1795c9e',1,'2026-12-25','8989b1d9d5eea5d1b0193c151478ae0d',1,1798200012000,'{"size":[16,16,40],"layout":"16,16,c10804604040208900010825404000208c109200021004888108800000802008,136","origin":"given","browser":[0,0,1798200012000],"server":[0,0,1798200012000],"first_ending":null,"opened":"1f001f001f800780078007c003e001e001e000000000000000000000","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":1,"clicks":1}');
INSERT INTO "games" VALUES('c5a4919f80dcd6530a7f','b74796cd276e06f3d5f7ff7be1795c9e',0,NULL,'0c79c74b1718ead3120eed593cf66c43',4,1798200012000,'{"size":[5,5,2],"layout":"5,5,5,","origin":"given","browser":[0,0,1798200012000],"server":[0,0,1798200012000],"first_ending":null,"opened":"1fffff8","flagged":"1","questioned":"4","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":4,"clicks":4}');
CREATE TABLE moves (
	game TEXT NOT NULL,
	number INTEGER NOT NULL,
	step TEXT NOT NULL,
	clicked_at BIGINT NOT NULL,
	received_at BIGINT NOT NULL,
	page TEXT NOT NULL,
	sequence INTEGER NOT NULL,
	PRIMARY KEY (game, number),
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('35de2801ce10ce7a7119',1,'r0',1798200012000,1798200012000,'96cc674e9fc2451c854610e66a40e6bd',1);
INSERT INTO "moves" VALUES('4a2be20cdc7ad844351d',1,'r0',1798200000000,1798200000000,'768b4264c7664754a5b97f12ad83a284',1);
INSERT INTO "moves" VALUES('4a2be20cdc7ad844351d',2,'r6',1798200012000,1798200012000,'768b4264c7664754a5b97f12ad83a284',2);
INSERT INTO "moves" VALUES('4a2be20cdc7ad844351d',3,'r7',1798200012000,1798200012000,'768b4264c7664754a5b97f12ad83a284',3);
INSERT INTO "moves" VALUES('4a2be20cdc7ad844351d',4,'r10',1798200012000,1798200012000,'768b4264c7664754a5b97f12ad83a284',4);
INSERT INTO "moves" VALUES('4a2be20cdc7ad844351d',5,'r12',1798200012000,1798200012000,'768b4264c7664754a5b97f12ad83a284',5);
INSERT INTO "moves" VALUES('4a2be20cdc7ad844351d',6,'r13',1798200012000,1798200012000,'768b4264c7664754a5b97f12ad83a284',6);
INSERT INTO "moves" VALUES('4a2be20cdc7ad844351d',7,'r15',1798200012000,1798200012000,'768b4264c7664754a5b97f12ad83a284',7);
INSERT INTO "moves" VALUES('4a2be20cdc7ad844351d',8,'share',1798200012000,1798200012000,'768b4264c7664754a5b97f12ad83a284',8);
INSERT INTO "moves" VALUES('c5a4919f80dcd6530a7f',1,'r24',1798200012000,1798200012000,'cd8c0286b1f04a96a403eef46e92761c',1);
INSERT INTO "moves" VALUES('c5a4919f80dcd6530a7f',2,'m0',1798200012000,1798200012000,'cd8c0286b1f04a96a403eef46e92761c',2);
INSERT INTO "moves" VALUES('c5a4919f80dcd6530a7f',3,'m2',1798200012000,1798200012000,'cd8c0286b1f04a96a403eef46e92761c',3);
INSERT INTO "moves" VALUES('c5a4919f80dcd6530a7f',4,'m2',1798200012000,1798200012000,'cd8c0286b1f04a96a403eef46e92761c',4);
CREATE TABLE players (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('b74796cd276e06f3d5f7ff7be1795c9e','名前');
CREATE TABLE results (
	id INTEGER NOT NULL,
	game TEXT NOT NULL,
	player TEXT NOT NULL,
	size TEXT NOT NULL,
	no_guess BOOLEAN NOT NULL,
	day DATE,
	board_key TEXT NOT NULL,
	table_order BIGINT,
	can_be_record BOOLEAN NOT NULL,
	ended_at BIGINT NOT NULL,
	figures TEXT NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE,
	UNIQUE (game)
);
INSERT INTO "results" VALUES(1,'4a2be20cdc7ad844351d','b74796cd276e06f3d5f7ff7be1795c9e','4x4/6',0,NULL,'0d29582ea01a9e9d524c9bc4a4f119c3',12000,1,1798200012000,'{"won":true,"kind":"random","rated":true,"at_once":false,"time_ms":12000,"table_ms":12000,"three_bv":7,"solved":7,"clicks":7,"turns":7}');
CREATE TABLE server (
	name TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (name)
);
INSERT INTO "server" VALUES('secret_key','bdd9916b796b7fc965e0e75bad254449286683075948e0d4083c8b43394a8876');
CREATE TABLE tallies (
	player TEXT NOT NULL,
	size TEXT NOT NULL,
	no_guess BOOLEAN NOT NULL,
	games INTEGER NOT NULL,
	wins INTEGER NOT NULL,
	streak INTEGER NOT NULL,
	best_streak INTEGER NOT NULL,
	best_time_ms BIGINT,
	best_speed DOUBLE,
	PRIMARY KEY (player, size, no_guess)
);
INSERT INTO "tallies" VALUES('b74796cd276e06f3d5f7ff7be1795c9e','4x4/6',0,1,1,1,1,12000,5.8333333333333337034e-01);
CREATE INDEX games_by_player ON games (player, mines_key);
CREATE INDEX results_chart ON results (player, size, no_guess, can_be_record, id);
CREATE INDEX results_daily ON results (player, day);
CREATE INDEX results_history ON results (player, id);
CREATE INDEX results_own_row ON results (player, board_key);
CREATE INDEX results_table ON results (board_key, table_order);
COMMIT;
