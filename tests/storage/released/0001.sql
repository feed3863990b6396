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
INSERT INTO "dailies" VALUES('2026-12-25','16,16,c78044402020040100088400030000000102095c100006c20c08000cc00001,136');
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
INSERT INTO "games" VALUES('f700d565b084e0887509','d75a1e5fa09cd1175878bfdfcfc7b12c',0,NULL,'34feca2c9224821c288b380c6e47c8d2',4,1798200012000,'{"size":[4,4,6],"layout":"4,4,6c88,0","origin":"random","browser":[12000,12000,1798200012000],"server":[12000,12000,1798200012000],"first_ending":"{\"won\":true,\"kind\":\"random\",\"rated\":true,\"at_once\":false,\"time_ms\":12000,\"table_ms\":12000,\"three_bv\":3,\"solved\":3,\"clicks\":3,\"turns\":3}","opened":"9377","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":4,"clicks":3}');
INSERT INTO "games" VALUES('cc7a8b48c92120b39387','d75a1e5fa09cd1175878bfdfcfc7b12c',1,'2026-12-25','62329561af9a940e719c4f4d5518d546',1,1798200012000,'{"size":[16,16,40],"layout":"16,16,c78044402020040100088400030000000102095c100006c20c08000cc00001,136","origin":"given","browser":[0,0,1798200012000],"server":[0,0,1798200012000],"first_ending":null,"opened":"c078f078f778fffcfffcfffcfdf001e001f001f001f000000000","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":1,"clicks":1}');
INSERT INTO "games" VALUES('37024808c7e95d24c854','d75a1e5fa09cd1175878bfdfcfc7b12c',0,NULL,'0c79c74b1718ead3120eed593cf66c43',4,1798200012000,'{"size":[5,5,2],"layout":"5,5,5,","origin":"given","browser":[0,0,1798200012000],"server":[0,0,1798200012000],"first_ending":null,"opened":"1fffff8","flagged":"1","questioned":"4","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":4,"clicks":4}');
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
INSERT INTO "moves" VALUES('37024808c7e95d24c854',1,'r24',1798200012000,1798200012000,'7739ea2c386546b7a60b6d06b759bd95',1);
INSERT INTO "moves" VALUES('37024808c7e95d24c854',2,'m0',1798200012000,1798200012000,'7739ea2c386546b7a60b6d06b759bd95',2);
INSERT INTO "moves" VALUES('37024808c7e95d24c854',3,'m2',1798200012000,1798200012000,'7739ea2c386546b7a60b6d06b759bd95',3);
INSERT INTO "moves" VALUES('37024808c7e95d24c854',4,'m2',1798200012000,1798200012000,'7739ea2c386546b7a60b6d06b759bd95',4);
INSERT INTO "moves" VALUES('cc7a8b48c92120b39387',1,'r0',1798200012000,1798200012000,'8595903a33f744c8b0f02dd18b69d0d4',1);
INSERT INTO "moves" VALUES('f700d565b084e0887509',1,'r0',1798200000000,1798200000000,'e434fd604fe4424fab318e6d195f7902',1);
INSERT INTO "moves" VALUES('f700d565b084e0887509',2,'r12',1798200012000,1798200012000,'e434fd604fe4424fab318e6d195f7902',2);
INSERT INTO "moves" VALUES('f700d565b084e0887509',3,'r15',1798200012000,1798200012000,'e434fd604fe4424fab318e6d195f7902',3);
INSERT INTO "moves" VALUES('f700d565b084e0887509',4,'share',1798200012000,1798200012000,'e434fd604fe4424fab318e6d195f7902',4);
CREATE TABLE players (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('d75a1e5fa09cd1175878bfdfcfc7b12c','名前');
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
INSERT INTO "results" VALUES(1,'f700d565b084e0887509','d75a1e5fa09cd1175878bfdfcfc7b12c','4x4/6',0,NULL,'e29286c030f6e3f74377e0334298e704',12000,1,1798200012000,'{"won":true,"kind":"random","rated":true,"at_once":false,"time_ms":12000,"table_ms":12000,"three_bv":3,"solved":3,"clicks":3,"turns":3}');
CREATE TABLE server (
	name TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (name)
);
INSERT INTO "server" VALUES('secret_key','89940de08c03a6462a8491b8f8428df86c351df83c949471f37b25a4bfba1abd');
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
INSERT INTO "tallies" VALUES('d75a1e5fa09cd1175878bfdfcfc7b12c','4x4/6',0,1,1,1,1,12000,0.25);
CREATE INDEX games_by_player ON games (player, mines_key);
CREATE INDEX results_chart ON results (player, size, no_guess, can_be_record, id);
CREATE INDEX results_daily ON results (player, day);
CREATE INDEX results_history ON results (player, id);
CREATE INDEX results_own_row ON results (player, board_key);
CREATE INDEX results_table ON results (board_key, table_order);
COMMIT;
