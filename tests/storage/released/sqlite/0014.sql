BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0014');
CREATE TABLE aliases (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE answers (
	id INTEGER NOT NULL, 
	challenge TEXT NOT NULL, 
	game TEXT NOT NULL, 
	is_told BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(challenge) REFERENCES challenges (id) ON DELETE CASCADE, 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE bests (
	player TEXT NOT NULL, 
	size TEXT NOT NULL, 
	no_guess BOOLEAN NOT NULL, 
	strict BOOLEAN NOT NULL, 
	week INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	time_ms BIGINT NOT NULL, 
	is_listed BOOLEAN NOT NULL, 
	PRIMARY KEY (player, size, no_guess, strict, week), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "bests" VALUES('6baa82868a26d015e28896f76aa1e66c','9x9/10',1,0,0,'d3a6d0e53d065f7b2cfe',20000,1);
INSERT INTO "bests" VALUES('6baa82868a26d015e28896f76aa1e66c','9x9/10',1,0,2974,'d3a6d0e53d065f7b2cfe',20000,1);
CREATE TABLE blocked_names (
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	made_at BIGINT NOT NULL, 
	pace TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "challenges" VALUES('8e6549b43ce7','a3ca5009be9dc8546285','6baa82868a26d015e28896f76aa1e66c',1798804860000,'[[0,0],[0,34],[20000,35],[20000,36],[20000,37],[20000,38],[20000,39],[20000,40],[20000,41],[20000,42],[20000,43],[20000,50],[20000,51],[20000,52],[20000,53],[20000,54],[20000,55],[20000,58],[20000,59],[20000,60],[20000,61],[20000,62],[20000,63],[20000,64],[20000,65],[20000,66],[20000,67],[20000,68],[20000,71],[20000,72],[20000,74],[20000,75],[20000,77],[20000,78],[20000,79],[20000,80],[20000,81],[20000,87],[20000,88],[20000,90],[20000,91],[20000,92],[20000,93],[20000,94],[20000,95],[20000,96],[20000,97],[20000,98],[20000,99],[20000,100]]');
INSERT INTO "challenges" VALUES('16107eb5fd24','9baf411975eea4817828','2063cccfffc0e0d413c5106a9c05b649',1798805583000,'[[0,0],[0,64]]');
CREATE TABLE dailies (
	day DATE NOT NULL, 
	layout TEXT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "dailies" VALUES('2027-01-01','16,16,920000580001050814d0410001202a00040008402000111c00251021042200,136');
CREATE TABLE duels (
	id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	layout TEXT NOT NULL, 
	starts_at BIGINT NOT NULL, 
	opponent_game TEXT, 
	opponent_rating DOUBLE NOT NULL, 
	opponent_pace TEXT NOT NULL, 
	score DOUBLE NOT NULL, 
	is_rated BOOLEAN NOT NULL, 
	pace TEXT, 
	strength DOUBLE, 
	rating_before DOUBLE NOT NULL, 
	deviation_before DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (game)
);
INSERT INTO "duels" VALUES(1,'a61cd42185b00a4a9392','6baa82868a26d015e28896f76aa1e66c','10,10,81c80010880200849a8100040,55',1798804863000,NULL,1.03667336948581760222e+03,'[[0,25,0],[5342,26,0],[6975,28,0],[8156,29,0],[9664,30,0],[10543,31,0],[11238,32,0],[13408,34,0],[14196,43,0],[15798,45,0],[16887,46,0],[17959,47,0],[19866,48,0],[21380,50,0],[22306,51,0],[24469,52,0],[25637,53,0],[27845,54,0],[29032,56,0],[30257,60,0],[33170,62,0],[36555,63,0],[39996,64,0],[41977,65,0],[43029,67,0],[44101,68,0],[45533,69,0],[46487,84,0],[47596,85,0],[48364,86,0],[49837,87,0],[50319,92,0],[51900,93,0],[52616,95,0],[54411,96,0],[55657,97,0],[57698,98,0],[59052,100,0]]',1.0,1,'[[0,0,0],[0,25,1],[10000,25,2],[30000,26,3],[30000,28,4],[30000,29,5],[30000,30,6],[30000,31,7],[30000,32,8],[30000,34,9],[30000,48,10],[30000,50,11],[30000,51,12],[30000,52,13],[30000,53,14],[30000,54,15],[30000,56,16],[30000,60,17],[30000,62,18],[30000,63,19],[30000,64,20],[30000,65,21],[30000,67,22],[30000,84,23],[30000,85,24],[30000,86,25],[30000,87,26],[30000,89,27],[30000,90,28],[30000,91,29],[30000,92,30],[30000,98,31],[30000,100,32]]',1.63229618774378013772e+03,1000.0,500.0);
CREATE TABLE games (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	no_guess BOOLEAN NOT NULL, 
	day DATE, 
	mines_key TEXT, 
	turns INTEGER NOT NULL, 
	moved_at BIGINT NOT NULL, 
	snapshot TEXT NOT NULL, is_first BOOLEAN DEFAULT 0 NOT NULL, is_unfinished BOOLEAN DEFAULT 0 NOT NULL, difficulty TEXT DEFAULT '' NOT NULL, task TEXT, round TEXT, mode TEXT DEFAULT '' NOT NULL, origin TEXT DEFAULT '' NOT NULL, hint TEXT, contributions TEXT, strict BOOLEAN DEFAULT 0 NOT NULL, dismissed_at INTEGER DEFAULT '0' NOT NULL, closes_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('d3a6d0e53d065f7b2cfe','6baa82868a26d015e28896f76aa1e66c',1,NULL,'7d3526ba4a461b0da4defe2630f54630',14,1798804820000,'{"size":[9,9,10],"layout":"9,9,2040010000000212036,40","rules":"classic","own":[20000,1798804820000],"table":[20000,1798804820000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":20000,\"table_ms\":20000,\"three_bv\":14,\"solved\":14,\"clicks\":14,\"turn\":14,\"ended_at\":1798804820000}","shows_odds":false,"turns":14,"hit":"0","opened":"1fdfbffefffffffdedfc9","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":6,"clicks":14,"undoable":13,"layings":0,"failures":0}',0,0,'hard',NULL,NULL,'solo','random',NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES('ed32d1c2555ec132980d','6baa82868a26d015e28896f76aa1e66c',1,NULL,'88ce0193ede387c248a65402f0f296bc',88,1798804840000,'{"size":[16,16,40],"layout":"16,16,9080210810000001c02600204000000208003810a404881028020f8010804002,136","rules":"classic","own":[20000,1798804840000],"table":[20000,1798804840000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":20000,\"table_ms\":20000,\"three_bv\":59,\"solved\":59,\"clicks\":88,\"turn\":88,\"ended_at\":1798804840000}","shows_odds":false,"turns":88,"hit":"0","opened":"6f7fdef7effffffe3fd9ffdfbffffffdf7ffc7ef5bfb77efd7fdf07fef7fbffd","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":15,"clicks":88,"undoable":78,"layings":0,"failures":0}',0,0,'',NULL,NULL,'offline','other',NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES('a3ca5009be9dc8546285','6baa82868a26d015e28896f76aa1e66c',1,'2027-01-01','b62773ea5964139e5421eddaa5c96f64',105,1798804860000,'{"size":[16,16,40],"layout":"16,16,920000580001050814d0410001202a00040008402000111c00251021042200,136","rules":"classic","own":[20000,1798804860000],"table":[20000,1798804860000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":20000,\"table_ms\":20000,\"three_bv\":68,\"solved\":68,\"clicks\":105,\"turn\":105,\"ended_at\":1798804860000}","shows_odds":false,"turns":105,"hit":"0","opened":"ff6dffffa7fffefaf7eb2fbefffedfd5fffbfff7bfdfffeee3ffdaefdefbddff","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":240,"clicks":105,"undoable":88,"layings":0,"failures":0}',1,0,'',NULL,NULL,'daily','given',NULL,NULL,0,0,1798891200000);
INSERT INTO "games" VALUES('a61cd42185b00a4a9392','6baa82868a26d015e28896f76aa1e66c',1,NULL,'c2e0f576b3bd8be070fc921e67998fe7',46,1798804883000,'{"size":[10,10,18],"layout":"10,10,81c80010880200849a8100040,55","rules":"mines-cost-time","own":[20000,1798804883000],"table":[20000,1798804883000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":30000,\"table_ms\":30000,\"three_bv\":20,\"solved\":20,\"clicks\":45,\"turn\":46,\"ended_at\":1798804883000}","shows_odds":false,"turns":46,"hit":"8000000000000000000000000","opened":"7e37ffef77fdff7b657efffbf","flagged":"8000000000000000000000000","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":28,"clicks":45,"undoable":31,"layings":0,"failures":0}',0,0,'medium',NULL,NULL,'duel','other',NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES('2a2b1d706847f48e4327','6baa82868a26d015e28896f76aa1e66c',0,NULL,'c516a3b7c7e864ac9589ba0b1d4fcccb',2,1798805583000,'{"size":[5,5,2],"layout":"5,5,a,","rules":"classic","own":[0,1798805583000],"table":[0,1798805583000],"first_ending":"{\"won\":false,\"at_once\":false,\"assisted\":false,\"time_ms\":0,\"table_ms\":0,\"three_bv\":4,\"solved\":1,\"clicks\":2,\"turn\":2,\"ended_at\":1798805583000}","shows_odds":false,"turns":2,"hit":"0","opened":"1ffffe0","flagged":"0","questioned":"0","exploded":"2","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":1,"clicks":2,"undoable":1,"layings":0,"failures":0}',1,0,'',NULL,NULL,'solo','given',NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES('18e0d702b8d26416516e','6baa82868a26d015e28896f76aa1e66c',0,NULL,NULL,13,1798805583000,'{"size":[6,5,9],"layout":"6,5,12804496,","rules":"classic","own":[0,1798805583000],"table":[0,1798805583000],"first_ending":null,"shows_odds":false,"turns":13,"hit":"0","opened":"6c3161","flagged":"82","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":null,"clicks":12,"undoable":11,"layings":0,"failures":1}',0,1,'','{"topic":"chains 1415 .F*#*./.F.#*#/..*###/..#..*/#*o#*#","number":0,"opened":0,"source":null,"goal":[],"prompt":null}',NULL,'puzzle','other','{"kind":"needless-guess","width":6,"total_mines":9,"exact":true,"proof":[],"numbers":[],"hit":{"cell":28,"chance":0.25},"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"stop":"opening","is_nudge":false,"needs_count":false,"is_withheld":true,"is_one_enough":false}',NULL,0,0,NULL);
INSERT INTO "games" VALUES('0310043f78ca49f4e39c','6baa82868a26d015e28896f76aa1e66c',0,NULL,NULL,13,1798805583000,'{"size":[6,5,9],"layout":"6,5,12804496,","rules":"classic","own":[0,1798805583000],"table":[0,1798805583000],"first_ending":null,"shows_odds":false,"turns":13,"hit":"0","opened":"6c3161","flagged":"82","questioned":"0","exploded":"0","shared":false,"assisted":true,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":7,"clicks":12,"undoable":11,"layings":0,"failures":0}',0,1,'','{"topic":"mistakes","number":0,"opened":10,"source":["18e0d702b8d26416516e",13],"goal":[26],"prompt":"{\"kind\":\"safe\",\"width\":6,\"total_mines\":9,\"exact\":true,\"proof\":[],\"numbers\":[[13,2],[18,1],[19,2]],\"was_unlucky\":false,\"in_hindsight\":false,\"is_proof_too_long\":false,\"is_nudge\":true,\"needs_count\":false,\"is_withheld\":false,\"is_one_enough\":false}"}',NULL,'practice','other','{"kind":"safe","width":6,"total_mines":9,"exact":true,"settled":26,"proof":[{"rule":"group","clues":[{"at":13,"need":1,"cells":[14,20]},{"at":18,"need":1,"cells":[24,25]},{"at":19,"need":2,"cells":[14,20,24,25,26]}],"safe":[26],"mines":[],"premises":[],"sharing":{"at":19,"shares":[{"at":13,"mines":1},{"at":18,"mines":1}]}}],"numbers":[[13,2],[18,1],[19,2]],"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"is_nudge":false,"needs_count":false,"is_withheld":false,"is_one_enough":true}',NULL,0,0,NULL);
INSERT INTO "games" VALUES('9baf411975eea4817828','2063cccfffc0e0d413c5106a9c05b649',0,NULL,'35fcb3c44d39f7c6a50eed8d93bf9a0a',2,1798805583000,'{"size":[9,9,10],"layout":"9,9,100980420802010200000,40","rules":"classic","own":[0,1798805583000],"table":[0,1798805583000],"first_ending":"{\"won\":false,\"at_once\":false,\"assisted\":false,\"time_ms\":0,\"table_ms\":0,\"three_bv\":13,\"solved\":1,\"clicks\":2,\"turn\":2,\"ended_at\":1798805583000}","shows_odds":false,"turns":2,"hit":"0","opened":"381f1f8fc7dfffff","flagged":"0","questioned":"0","exploded":"100000000000000000000","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":80,"clicks":2,"undoable":1,"layings":0,"failures":0}',1,0,'',NULL,NULL,'solo','given',NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES('5795b981da1dad6bb629','2063cccfffc0e0d413c5106a9c05b649',1,NULL,'35fcb3c44d39f7c6a50eed8d93bf9a0a',2,1798805587000,'{"size":[9,9,10],"layout":"9,9,100980420802010200000,40","rules":"mines-cost-time","own":[0,1798805587000],"table":[0,1798805587000],"first_ending":"{\"won\":false,\"at_once\":false,\"assisted\":false,\"time_ms\":0,\"table_ms\":0,\"three_bv\":13,\"solved\":1,\"clicks\":0,\"turn\":2,\"ended_at\":1798805587000}","shows_odds":false,"turns":2,"hit":"0","opened":"381f1f8fc7dfffff","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":true,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":40,"clicks":0,"undoable":0,"layings":0,"failures":0}',0,0,'',NULL,'d67c1e06cffc76805e13fd8f187710a1','race','other',NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES('417267a3f4d96be55426','6baa82868a26d015e28896f76aa1e66c',1,NULL,'35fcb3c44d39f7c6a50eed8d93bf9a0a',3,1798805587000,'{"size":[9,9,10],"layout":"9,9,100980420802010200000,40","rules":"mines-cost-time","own":[0,1798805587000],"table":[0,1798805587000],"first_ending":"{\"won\":false,\"at_once\":false,\"assisted\":false,\"time_ms\":10000,\"table_ms\":10000,\"three_bv\":13,\"solved\":1,\"clicks\":1,\"turn\":3,\"ended_at\":1798805587000}","shows_odds":false,"turns":3,"hit":"100000000000000000000","opened":"381f1f8fc7dfffff","flagged":"100000000000000000000","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":true,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":80,"clicks":1,"undoable":1,"layings":0,"failures":0}',0,0,'',NULL,'d67c1e06cffc76805e13fd8f187710a1','race','other',NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES('9da3bc965601e1d861ca','6baa82868a26d015e28896f76aa1e66c',0,NULL,'0c79c74b1718ead3120eed593cf66c43',2,1798805590000,'{"size":[5,5,2],"layout":"5,5,5,","rules":"classic","own":[3000,1798805590000],"table":[3000,1798805590000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":3000,\"table_ms\":3000,\"three_bv\":2,\"solved\":2,\"clicks\":2,\"turn\":2,\"ended_at\":1798805590000}","shows_odds":false,"turns":2,"hit":"0","opened":"1fffffa","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":1,"clicks":2,"undoable":1,"layings":0,"failures":0}',1,0,'',NULL,NULL,'solo','given',NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES('1a337e6740534f6007b8','2063cccfffc0e0d413c5106a9c05b649',0,NULL,'0c79c74b1718ead3120eed593cf66c43',2,1798805593000,'{"size":[5,5,2],"layout":"5,5,5,","rules":"classic","own":[3000,1798805593000],"table":[3000,1798805593000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":3000,\"table_ms\":3000,\"three_bv\":2,\"solved\":2,\"clicks\":2,\"turn\":2,\"ended_at\":1798805593000}","shows_odds":false,"turns":2,"hit":"0","opened":"1fffffa","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":1,"clicks":2,"undoable":1,"layings":0,"failures":0}',1,0,'',NULL,NULL,'solo','given',NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES('72f8fedd605da3c1168c','6baa82868a26d015e28896f76aa1e66c',0,NULL,'6950f64a2d470dea4973636f60e2be32',2,1798805593000,'{"size":[16,16,40],"layout":"16,16,442100a21023001090080038101006820e000101000000003409000000242068,40","rules":"classic","own":[0,1798805593000],"table":[0,1798805593000],"first_ending":null,"shows_odds":false,"turns":2,"hit":"0","opened":"7c00fe00fe03fe03fe03f01ff01fc01f80","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":true,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":40,"clicks":1,"undoable":0,"layings":0,"failures":0}',0,1,'',NULL,NULL,'solo','random','{"kind":"safe","width":16,"total_mines":40,"exact":true,"settled":74,"proof":[{"rule":"one-clue","clues":[{"at":41,"need":1,"cells":[58]}],"safe":[],"mines":[58],"premises":[]},{"rule":"one-clue","clues":[{"at":57,"need":0,"cells":[74]}],"safe":[74],"mines":[],"premises":[58]}],"numbers":[[41,1],[57,1]],"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"is_nudge":false,"needs_count":false,"is_withheld":false,"is_one_enough":false}',NULL,0,0,NULL);
INSERT INTO "games" VALUES('25a36f11cdaeca1ff561','2063cccfffc0e0d413c5106a9c05b649',0,NULL,'5571f585006eed0953684a0b450c22f3',2,1798805593000,'{"size":[16,16,40],"layout":"16,16,2090001482142a410001000008048800081050040044100070242c4100003020,40","rules":"classic","own":[0,1798805593000],"table":[0,1798805593000],"first_ending":null,"shows_odds":false,"turns":2,"hit":"0","opened":"3e07fe07fe07f807f807e00fe00f800f800f8003800fc00fc0","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":true,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":40,"clicks":1,"undoable":0,"layings":0,"failures":0}',0,1,'',NULL,NULL,'solo','random','{"kind":"safe","width":16,"total_mines":40,"exact":true,"settled":54,"proof":[{"rule":"one-clue","clues":[{"at":23,"need":1,"cells":[38]}],"safe":[],"mines":[38],"premises":[]},{"rule":"one-clue","clues":[{"at":39,"need":0,"cells":[54]}],"safe":[54],"mines":[],"premises":[38]}],"numbers":[[23,1],[39,1]],"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"is_nudge":false,"needs_count":false,"is_withheld":false,"is_one_enough":false}',NULL,0,0,NULL);
CREATE TABLE keys (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash)
);
CREATE TABLE mistakes (
	game TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (game, turn), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "mistakes" VALUES('2a2b1d706847f48e4327',2,'6baa82868a26d015e28896f76aa1e66c',0);
INSERT INTO "mistakes" VALUES('18e0d702b8d26416516e',13,'6baa82868a26d015e28896f76aa1e66c',0);
CREATE TABLE moves (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	step TEXT NOT NULL, 
	clicked_at BIGINT NOT NULL, 
	received_at BIGINT NOT NULL, 
	page TEXT NOT NULL, 
	sequence INTEGER NOT NULL, changed TEXT, earlier TEXT, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('0310043f78ca49f4e39c',13,'hint',1798805583000,1798805583000,'6d3f4543a1704c5f8c031ea70cd18fbb',1,'1,0,0','1 r12 1798805583000 1798805583000
2 r18 1798805583000 1798805583000
3 r0 1798805583000 1798805583000
4 r5 1798805583000 1798805583000
5 r6 1798805583000 1798805583000
6 r13 1798805583000 1798805583000
7 r19 1798805583000 1798805583000
8 r21 1798805583000 1798805583000
9 r22 1798805583000 1798805583000
10 r8 1798805583000 1798805583000
11 f1 1798805583000 1798805583000
12 f7 1798805583000 1798805583000
');
INSERT INTO "moves" VALUES('18e0d702b8d26416516e',13,'fail',1798805583000,1798805583000,'325b8bcc340149d39a9ac58c17225b8b',0,'1,0,0','1 r12 1798805583000 1798805583000
2 r18 1798805583000 1798805583000
3 r0 1798805583000 1798805583000
4 r5 1798805583000 1798805583000
5 r6 1798805583000 1798805583000
6 r13 1798805583000 1798805583000
7 r19 1798805583000 1798805583000
8 r21 1798805583000 1798805583000
9 r22 1798805583000 1798805583000
10 r8 1798805583000 1798805583000
11 f1 1798805583000 1798805583000
12 f7 1798805583000 1798805583000
');
INSERT INTO "moves" VALUES('1a337e6740534f6007b8',1,'r24',1798805590000,1798805590000,'5037231ca19f4ce5bb2ba89c4f542da3',1,'1,3,3fffff',NULL);
INSERT INTO "moves" VALUES('1a337e6740534f6007b8',2,'r1',1798805593000,1798805593000,'5037231ca19f4ce5bb2ba89c4f542da3',2,'1,0,7',NULL);
INSERT INTO "moves" VALUES('25a36f11cdaeca1ff561',1,'r40',1798805593000,1798805593000,'eeaca586d0274c7db911dec61852f9fe',1,'1,6,f81ff81ff81fe01fe01f803f803e003e003e000e003f003f',NULL);
INSERT INTO "moves" VALUES('25a36f11cdaeca1ff561',2,'hint',1798805593000,1798805593000,'eeaca586d0274c7db911dec61852f9fe',2,'1,0,0',NULL);
INSERT INTO "moves" VALUES('2a2b1d706847f48e4327',1,'r24',1798805583000,1798805583000,'4a2f8761384a451f868a02cf7e687913',1,'1,5,fffff',NULL);
INSERT INTO "moves" VALUES('2a2b1d706847f48e4327',2,'r1',1798805583000,1798805583000,'4a2f8761384a451f868a02cf7e687913',2,'1,1,5',NULL);
INSERT INTO "moves" VALUES('417267a3f4d96be55426',1,'round',1798805587000,1798805587000,'',0,'1,0,381f1f8fc7dfffff',NULL);
INSERT INTO "moves" VALUES('417267a3f4d96be55426',2,'r80',1798805587000,1798805587000,'1-23fe2938c86d44deb5aa502c561148a2',1,'0,80,1',NULL);
INSERT INTO "moves" VALUES('417267a3f4d96be55426',3,'stop',1798805587000,1798805587000,'',0,'1,0,0',NULL);
INSERT INTO "moves" VALUES('5795b981da1dad6bb629',1,'round',1798805587000,1798805587000,'',0,'1,0,381f1f8fc7dfffff',NULL);
INSERT INTO "moves" VALUES('5795b981da1dad6bb629',2,'stop',1798805587000,1798805587000,'',0,'1,0,0',NULL);
INSERT INTO "moves" VALUES('72f8fedd605da3c1168c',1,'r40',1798805593000,1798805593000,'6d61e3019cf84605862a3bf6df7dc009',1,'1,7,f801fc01fc07fc07fc07e03fe03f803f',NULL);
INSERT INTO "moves" VALUES('72f8fedd605da3c1168c',2,'hint',1798805593000,1798805593000,'6d61e3019cf84605862a3bf6df7dc009',2,'1,0,0',NULL);
INSERT INTO "moves" VALUES('9baf411975eea4817828',1,'r40',1798805583000,1798805583000,'c8794a8113b44f449b350c824f9fe556',1,'1,0,381f1f8fc7dfffff',NULL);
INSERT INTO "moves" VALUES('9baf411975eea4817828',2,'r80',1798805583000,1798805583000,'c8794a8113b44f449b350c824f9fe556',2,'1,21,804c02104010081',NULL);
INSERT INTO "moves" VALUES('9da3bc965601e1d861ca',1,'r24',1798805587000,1798805587000,'9d86de0308dd4e14b660212e62e3dc90',1,'1,3,3fffff',NULL);
INSERT INTO "moves" VALUES('9da3bc965601e1d861ca',2,'r1',1798805590000,1798805590000,'9d86de0308dd4e14b660212e62e3dc90',2,'1,0,7',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',1,'r40',1798804840000,1798804840000,'81ebc03ebb7541fbb81c0c582839cfae',1,'1,3,f001f003f803f807f807f807f807fc007c001c001f001f',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',2,'r8',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',2,'0,8,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',3,'r34',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',3,'0,34,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',4,'r35',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',4,'0,35,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',5,'r41',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',5,'0,41,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',6,'r52',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',6,'0,52,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',7,'r61',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',7,'0,61,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',8,'r62',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',8,'0,62,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',9,'r78',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',9,'0,78,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',10,'r84',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',10,'0,84,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',11,'r101',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',11,'0,101,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',12,'r110',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',12,'0,110,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',13,'r117',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',13,'0,117,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',14,'r126',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',14,'0,126,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',15,'r142',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',15,'0,142,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',16,'r149',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',16,'0,149,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',17,'r157',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',17,'0,157,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',18,'r165',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',18,'0,165,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',19,'r173',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',19,'0,173,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',20,'r182',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',20,'0,182,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',21,'r188',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',21,'0,188,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',22,'r198',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',22,'0,181,7c007c007c001',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',23,'r199',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',23,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',24,'r201',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',24,'0,201,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',25,'r202',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',25,'0,202,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',26,'r203',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',26,'0,203,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',27,'r17',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',27,'0,17,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',28,'r25',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',28,'0,25,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',29,'r26',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',29,'0,26,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',30,'r33',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',30,'0,33,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',31,'r49',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',31,'0,49,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',32,'r51',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',32,'0,51,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',33,'r63',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',33,'0,14,20002000300030003',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',34,'r67',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',34,'0,67,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',35,'r79',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',35,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',36,'r95',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',36,'0,95,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',37,'r100',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',37,'0,100,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',38,'r111',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',38,'0,111,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',39,'r116',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',39,'0,116,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',40,'r127',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',40,'0,127,180010001',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',41,'r132',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',41,'0,132,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',42,'r143',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',42,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',43,'r148',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',43,'0,148,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',44,'r158',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',44,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',45,'r159',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',45,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',46,'r164',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',46,'0,164,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',47,'r179',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',47,'0,179,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',48,'r189',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',48,'0,189,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',49,'r190',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',49,'0,190,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',50,'r204',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',50,'0,204,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',51,'r205',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',51,'0,205,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',52,'r216',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',52,'0,216,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',53,'r217',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',53,'0,217,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',54,'r218',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',54,'0,218,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',55,'r226',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',55,'0,226,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',56,'r232',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',56,'0,232,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',57,'r0',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',57,'0,0,1000100010003',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',58,'r1',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',58,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',59,'r2',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',59,'0,2,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',60,'r10',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',60,'0,10,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',61,'r11',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',61,'0,11,30003',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',62,'r16',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',62,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',63,'r27',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',63,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',64,'r32',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',64,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',65,'r43',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',65,'0,43,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',66,'r44',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',66,'0,44,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',67,'r48',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',67,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',68,'r50',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',68,'0,50,380018001',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',69,'r66',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',69,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',70,'r82',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',70,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',71,'r83',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',71,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',72,'r115',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',72,'0,115,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',73,'r147',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',73,'0,147,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',74,'r163',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',74,'0,163,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',75,'r191',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',75,'0,191,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',76,'r206',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',76,'0,206,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',77,'r207',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',77,'0,207,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',78,'r221',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',78,'0,221,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',79,'r233',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',79,'0,233,7f807f',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',80,'r234',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',80,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',81,'r235',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',81,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',82,'r80',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',82,'0,80,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',83,'r96',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',83,'0,96,30003',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',84,'r97',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',84,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',85,'r98',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',85,'0,98,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',86,'r130',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',86,'0,130,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',87,'r146',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',87,'0,146,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',88,'r162',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',88,'0,162,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',89,'r210',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',89,'0,210,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',90,'r223',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',90,'0,223,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',91,'r242',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',91,'0,242,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',92,'r243',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',92,'0,243,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',93,'r245',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',93,'0,245,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',94,'r246',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',94,'0,246,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',95,'r128',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',95,'0,128,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',96,'r145',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',96,'0,145,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',97,'r161',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',97,'0,161,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',98,'r177',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',98,'0,177,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',99,'r193',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',99,'0,193,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',100,'r209',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',100,'0,209,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',101,'r225',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',101,'0,225,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',102,'r176',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',102,'0,176,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',103,'r208',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',103,'0,208,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',104,'r224',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',104,'0,224,1',NULL);
INSERT INTO "moves" VALUES('a3ca5009be9dc8546285',105,'r240',1798804860000,1798804860000,'81ebc03ebb7541fbb81c0c582839cfae',105,'1,9,4980002c000082840a68208000901500020004201000088e001288108211',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',1,'round',1798804863000,1798804863000,'',0,'1,44,1e0781e0701c07',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',2,'r99',1798804863000,1798804863000,'81d3d63b84794bf69dd464ca45372714',1,'0,99,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',3,'r47',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',2,'0,47,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',4,'r57',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',3,'0,57,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',5,'r62',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',4,'0,62,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',6,'r77',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',5,'0,77,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',7,'r82',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',6,'0,82,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',8,'r97',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',7,'0,97,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',9,'r48',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',8,'0,48,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',10,'r51',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',9,'0,40,300c0301c07',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',11,'r52',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',10,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',12,'r58',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',11,'0,58,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',13,'r61',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',12,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',14,'r68',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',13,'0,68,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',15,'r71',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',14,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',16,'r78',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',15,'0,78,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',17,'r88',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',16,'0,88,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',18,'r98',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',17,'0,98,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',19,'r49',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',18,'0,49,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',20,'r59',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',19,'0,59,40100401',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',21,'r69',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',20,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',22,'r79',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',21,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',23,'r89',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',22,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',24,'r34',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',23,'0,34,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',25,'r37',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',24,'0,37,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',26,'r23',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',25,'0,23,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',27,'r24',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',26,'0,24,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',28,'r25',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',27,'0,25,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',29,'r12',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',28,'0,0,60fc3f',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',30,'r13',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',29,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',31,'r14',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',30,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',32,'r15',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',31,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',33,'r16',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',32,'0,16,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',34,'r22',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',33,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',35,'r26',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',34,'0,26,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',36,'r30',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',35,'0,30,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',37,'r33',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',36,'0,33,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',38,'r36',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',37,'0,36,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',39,'r39',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',38,'0,39,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',40,'r7',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',39,'0,7,1',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',41,'r8',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',40,'0,8,e03',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',42,'r9',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',41,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',43,'r17',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',42,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',44,'r18',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',43,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',45,'r19',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',44,'0,0,0',NULL);
INSERT INTO "moves" VALUES('a61cd42185b00a4a9392',46,'r28',1798804883000,1798804883000,'81d3d63b84794bf69dd464ca45372714',45,'1,6,7200042200802126e04001',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',1,'r40',1798804800000,1798804800000,'f0ac4c25affe4cffa1de8bd6e30deb19',1,'1,9,f87dffe7ffffffee07',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',2,'r12',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',2,'0,12,1',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',3,'r15',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',3,'0,15,1',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',4,'r53',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',4,'0,53,1',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',5,'r72',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',5,'0,72,1',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',6,'r74',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',6,'0,74,1',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',7,'r75',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',7,'0,75,1',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',8,'r8',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',8,'0,8,1',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',9,'r14',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',9,'0,14,1',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',10,'r17',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',10,'0,17,1',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',11,'r0',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',11,'0,0,1',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',12,'r3',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',12,'0,3,1',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',13,'r7',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',13,'0,7,1',NULL);
INSERT INTO "moves" VALUES('d3a6d0e53d065f7b2cfe',14,'r6',1798804820000,1798804820000,'f0ac4c25affe4cffa1de8bd6e30deb19',14,'1,1,102000800000010903b',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',1,'r0',1798804820000,1798804820000,'d0c2ab72c3c241f2aa412e17c6c04ae8',1,'1,53,738077807f81ff81fe01fee1ffe1ffe03fe03f001f001f001f',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',2,'r36',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',2,'0,2,7001f001f001f',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',3,'r37',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',3,'0,0,0',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',4,'r38',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',4,'0,0,0',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',5,'r52',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',5,'0,0,0',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',6,'r58',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',6,'0,58,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',7,'r74',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',7,'0,74,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',8,'r84',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',8,'0,84,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',9,'r91',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',9,'0,91,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',10,'r98',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',10,'0,98,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',11,'r99',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',11,'0,99,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',12,'r124',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',12,'0,124,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',13,'r125',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',13,'0,125,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',14,'r126',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',14,'0,126,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',15,'r142',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',15,'0,142,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',16,'r174',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',16,'0,174,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',17,'r179',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',17,'0,179,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',18,'r180',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',18,'0,180,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',19,'r195',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',19,'0,195,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',20,'r206',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',20,'0,206,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',21,'r211',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',21,'0,211,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',22,'r221',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',22,'0,221,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',23,'r222',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',23,'0,222,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',24,'r236',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',24,'0,236,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',25,'r243',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',25,'0,243,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',26,'r248',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',26,'0,248,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',27,'r7',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',27,'0,7,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',28,'r33',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',28,'0,33,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',29,'r66',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',29,'0,66,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',30,'r67',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',30,'0,67,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',31,'r76',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',31,'0,76,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',32,'r81',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',32,'0,81,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',33,'r83',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',33,'0,83,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',34,'r92',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',34,'0,92,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',35,'r97',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',35,'0,97,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',36,'r110',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',36,'0,110,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',37,'r111',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',37,'0,111,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',38,'r113',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',38,'0,113,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',39,'r127',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',39,'0,127,10001',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',40,'r143',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',40,'0,0,0',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',41,'r145',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',41,'0,145,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',42,'r159',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',42,'0,159,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',43,'r161',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',43,'0,161,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',44,'r175',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',44,'0,175,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',45,'r194',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',45,'0,194,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',46,'r207',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',46,'0,207,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',47,'r210',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',47,'0,210,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',48,'r223',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',48,'0,223,18001',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',49,'r226',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',49,'0,226,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',50,'r239',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',50,'0,0,0',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',51,'r242',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',51,'0,242,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',52,'r8',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',52,'0,8,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',53,'r16',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',53,'0,16,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',54,'r17',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',54,'0,17,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',55,'r24',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',55,'0,24,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',56,'r32',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',56,'0,32,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',57,'r48',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',57,'0,48,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',58,'r64',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',58,'0,64,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',59,'r65',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',59,'0,65,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',60,'r77',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',60,'0,77,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',61,'r80',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',61,'0,80,100010001',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',62,'r96',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',62,'0,0,0',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',63,'r112',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',63,'0,0,0',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',64,'r128',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',64,'0,128,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',65,'r144',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',65,'0,144,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',66,'r160',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',66,'0,160,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',67,'r176',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',67,'0,176,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',68,'r193',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',68,'0,193,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',69,'r209',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',69,'0,209,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',70,'r225',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',70,'0,208,300030001',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',71,'r241',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',71,'0,0,0',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',72,'r253',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',72,'0,253,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',73,'r0',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',73,'0,0,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',74,'r9',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',74,'0,9,70007',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',75,'r25',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',75,'0,0,0',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',76,'r62',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',76,'0,62,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',77,'r78',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',77,'0,78,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',78,'r94',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',78,'0,94,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',79,'r254',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',79,'0,254,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',80,'r44',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',80,'0,44,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',81,'r45',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',81,'0,45,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',82,'r46',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',82,'0,46,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',83,'r47',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',83,'0,30,200020003',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',84,'r12',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',84,'0,12,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',85,'r13',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',85,'0,13,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',86,'r29',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',86,'0,29,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',87,'r60',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',87,'0,60,1',NULL);
INSERT INTO "moves" VALUES('ed32d1c2555ec132980d',88,'r15',1798804840000,1798804840000,'d0c2ab72c3c241f2aa412e17c6c04ae8',88,'1,1,4840108408000000e01300102000000104001c0852024408140107c008406001',NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, is_listed BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('6baa82868a26d015e28896f76aa1e66c','First',1);
INSERT INTO "players" VALUES('2063cccfffc0e0d413c5106a9c05b649','Second',1);
CREATE TABLE practice (
	player TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	solved INTEGER NOT NULL, 
	clean INTEGER NOT NULL, 
	time_ms INTEGER NOT NULL, 
	has_slipped BOOLEAN NOT NULL, in_set INTEGER DEFAULT '0' NOT NULL, is_set_over BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (player, topic)
);
CREATE TABLE ratings (
	player TEXT NOT NULL, 
	value DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "ratings" VALUES('6baa82868a26d015e28896f76aa1e66c',1.26378837067144058888e+03,2.95620633384673851644e+02);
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
	figures TEXT NOT NULL, won BOOLEAN DEFAULT 0 NOT NULL, difficulty TEXT DEFAULT '' NOT NULL, kind TEXT DEFAULT '' NOT NULL, strict BOOLEAN DEFAULT 0 NOT NULL, is_hidden BOOLEAN DEFAULT 0 NOT NULL, best_ms BIGINT, shows_name BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	UNIQUE (game)
);
INSERT INTO "results" VALUES(1,'d3a6d0e53d065f7b2cfe','6baa82868a26d015e28896f76aa1e66c','9x9/10',1,NULL,'f7780af3d1e5dca996ae328d99b9d5b7',20000,1,1798804820000,'{"before":[0,0,0,0,null,null],"won":true,"at_once":false,"assisted":false,"time_ms":20000,"table_ms":20000,"three_bv":14,"solved":14,"clicks":14,"turn":14,"ended_at":1798804820000}',1,'hard','random',0,0,20000,0);
INSERT INTO "results" VALUES(2,'ed32d1c2555ec132980d','6baa82868a26d015e28896f76aa1e66c','16x16/40',1,NULL,'df1bd4b5fc63695a8790aa3a50cc1ad4',NULL,1,1798804840000,'{"before":[0,0,0,0,null,null],"won":true,"at_once":false,"assisted":false,"time_ms":20000,"table_ms":20000,"three_bv":59,"solved":59,"clicks":88,"turn":88,"ended_at":1798804840000}',1,'','offline',0,0,NULL,0);
INSERT INTO "results" VALUES(3,'a3ca5009be9dc8546285','6baa82868a26d015e28896f76aa1e66c','16x16/40',1,'2027-01-01','089d5aa06847e586702b2202e2081d4a',20000,0,1798804860000,'{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":20000,"table_ms":20000,"three_bv":68,"solved":68,"clicks":105,"turn":105,"ended_at":1798804860000}',1,'','given',0,0,NULL,0);
INSERT INTO "results" VALUES(4,'a61cd42185b00a4a9392','6baa82868a26d015e28896f76aa1e66c','10x10/18',1,NULL,'22a93c88fad9a2e63ee609346c6ff820',NULL,0,1798804883000,'{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":30000,"table_ms":30000,"three_bv":20,"solved":20,"clicks":45,"turn":46,"ended_at":1798804883000}',1,'medium','duel',0,0,NULL,0);
INSERT INTO "results" VALUES(5,'2a2b1d706847f48e4327','6baa82868a26d015e28896f76aa1e66c','5x5/2',0,NULL,'c516a3b7c7e864ac9589ba0b1d4fcccb',4611686018427387903,0,1798805583000,'{"before":null,"won":false,"at_once":false,"assisted":false,"time_ms":0,"table_ms":0,"three_bv":4,"solved":1,"clicks":2,"turn":2,"ended_at":1798805583000}',0,'','given',0,0,NULL,0);
INSERT INTO "results" VALUES(6,'9baf411975eea4817828','2063cccfffc0e0d413c5106a9c05b649','9x9/10',0,NULL,'3df73ac18f2763249d92d486e4c680e1',4611686018427387903,0,1798805583000,'{"before":null,"won":false,"at_once":false,"assisted":false,"time_ms":0,"table_ms":0,"three_bv":13,"solved":1,"clicks":2,"turn":2,"ended_at":1798805583000}',0,'','given',0,0,NULL,0);
INSERT INTO "results" VALUES(7,'5795b981da1dad6bb629','2063cccfffc0e0d413c5106a9c05b649','9x9/10',1,NULL,'3df73ac18f2763249d92d486e4c680e1',NULL,0,1798805587000,'{"before":null,"won":false,"at_once":false,"assisted":false,"time_ms":0,"table_ms":0,"three_bv":13,"solved":1,"clicks":0,"turn":2,"ended_at":1798805587000}',0,'','race',0,0,NULL,0);
INSERT INTO "results" VALUES(8,'417267a3f4d96be55426','6baa82868a26d015e28896f76aa1e66c','9x9/10',1,NULL,'3df73ac18f2763249d92d486e4c680e1',NULL,0,1798805587000,'{"before":null,"won":false,"at_once":false,"assisted":false,"time_ms":10000,"table_ms":10000,"three_bv":13,"solved":1,"clicks":1,"turn":3,"ended_at":1798805587000}',0,'','race',0,0,NULL,0);
INSERT INTO "results" VALUES(9,'9da3bc965601e1d861ca','6baa82868a26d015e28896f76aa1e66c','5x5/2',0,NULL,'0c79c74b1718ead3120eed593cf66c43',3000,0,1798805590000,'{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":3000,"table_ms":3000,"three_bv":2,"solved":2,"clicks":2,"turn":2,"ended_at":1798805590000}',1,'','given',0,0,NULL,1);
INSERT INTO "results" VALUES(10,'1a337e6740534f6007b8','2063cccfffc0e0d413c5106a9c05b649','5x5/2',0,NULL,'0c79c74b1718ead3120eed593cf66c43',3000,0,1798805593000,'{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":3000,"table_ms":3000,"three_bv":2,"solved":2,"clicks":2,"turn":2,"ended_at":1798805593000}',1,'','given',0,0,NULL,1);
CREATE TABLE reviews (
	game TEXT NOT NULL, 
	reached INTEGER NOT NULL, 
	needless INTEGER, 
	fatal TEXT, 
	zini INTEGER, 
	facts TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('2a2b1d706847f48e4327',2,0,'proved-mine',4,'{"is_complete":true,"moments":[{"turn":2,"time_ms":0,"verdict":"proved-mine","tried":[1],"risk":1.0,"better":0,"better_risk":0.0,"think_ms":0,"facts":{"kind":"proved-mine","width":5,"total_mines":2,"exact":true,"settled":1,"proof":[{"rule":"two-clues","clues":[{"at":6,"need":1,"cells":[0,1,2]},{"at":7,"need":2,"cells":[1,2,3]},{"at":8,"need":1,"cells":[2,3,4]}],"safe":[0,2,4],"mines":[1,3],"premises":[],"pattern":"1-2-1"}],"numbers":[[6,1],[7,2],[8,1]],"hit":{"cell":1,"chance":1.0},"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"is_nudge":false,"needs_count":false,"is_withheld":false,"is_one_enough":false}}],"idle_clicks":0,"counts":{"proved-mine":1,"needless-guess":0,"forced-guess":0,"undecided":0,"long-think":0},"survival":1.0,"fatal":"proved-mine"}');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	host TEXT NOT NULL, 
	host_seen_at BIGINT NOT NULL, 
	is_closed BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	round INTEGER NOT NULL, is_locked BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('78281336','race','6baa82868a26d015e28896f76aa1e66c',1798805583000,0,5,1,0);
CREATE TABLE rounds (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	layout TEXT NOT NULL, 
	difficulty TEXT NOT NULL, 
	starts_at BIGINT NOT NULL, 
	ends_at BIGINT NOT NULL, 
	is_settled BOOLEAN NOT NULL, minutes INTEGER DEFAULT '60' NOT NULL, places TEXT, is_self_paced BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE, 
	UNIQUE (id)
);
INSERT INTO "rounds" VALUES('78281336',1,'d67c1e06cffc76805e13fd8f187710a1','9,9,100980420802010200000,40','',1798805587000,1798805587000,1,60,'[[1,1,0,0.647887323943662,null,1208925819614629174706176,null],[2,1,0,0.647887323943662,null,0,null]]',0);
CREATE TABLE seats (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	state TEXT NOT NULL, 
	name TEXT NOT NULL, code TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('78281336',1,'6baa82868a26d015e28896f76aa1e66c','taken','Ada','364597');
INSERT INTO "seats" VALUES('78281336',2,'2063cccfffc0e0d413c5106a9c05b649','taken','Ben','573764');
CREATE TABLE server (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "server" VALUES('leftovers_merged','');
INSERT INTO "server" VALUES('secret_key','bd4dc15c1808bf6168efb8d3609e71337ab5b9996f7ed0271c642b081acdfc38');
CREATE TABLE tallies (
	player TEXT NOT NULL, 
	size TEXT NOT NULL, 
	no_guess BOOLEAN NOT NULL, 
	difficulty TEXT NOT NULL, 
	strict BOOLEAN NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	best_time_ms BIGINT, 
	best_speed DOUBLE, 
	PRIMARY KEY (player, size, no_guess, difficulty, strict)
);
INSERT INTO "tallies" VALUES('6baa82868a26d015e28896f76aa1e66c','9x9/10',1,'hard',0,1,1,1,1,20000,0.7);
INSERT INTO "tallies" VALUES('6baa82868a26d015e28896f76aa1e66c','16x16/40',1,'',0,1,1,1,1,20000,2.95);
CREATE TABLE tries (
	player TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	line TEXT NOT NULL, 
	game TEXT NOT NULL, 
	is_rated BOOLEAN NOT NULL, 
	is_solved BOOLEAN, 
	at BIGINT NOT NULL, rating_before DOUBLE, deviation_before DOUBLE, 
	PRIMARY KEY (player, puzzle)
);
INSERT INTO "tries" VALUES('6baa82868a26d015e28896f76aa1e66c','551f09d7c4e2','chains 1415 .F*#*./.F.#*#/..*###/..#..*/#*o#*#','18e0d702b8d26416516e',1,0,1798805583000,1000.0,500.0);
CREATE INDEX games_by_player ON games (player, mines_key);
CREATE INDEX results_daily ON results (player, day);
CREATE INDEX results_history ON results (player, id);
CREATE INDEX results_own_row ON results (player, board_key);
CREATE INDEX results_table ON results (board_key, table_order);
CREATE UNIQUE INDEX games_first ON games (player, mines_key) WHERE is_first;
CREATE INDEX games_unfinished ON games (player) WHERE is_unfinished;
CREATE INDEX results_outcome ON results (player, won, id);
CREATE INDEX games_of_round ON games (round) WHERE round IS NOT NULL;
CREATE INDEX mistakes_by_player ON mistakes (player, tries);
CREATE INDEX challenges_by_player ON challenges (player, made_at);
CREATE UNIQUE INDEX answers_once ON answers (challenge, game);
CREATE INDEX answers_by_game ON answers (game);
CREATE INDEX rooms_by_host ON rooms (host);
CREATE INDEX keys_by_player ON keys (player);
CREATE INDEX aliases_by_player ON aliases (player);
CREATE INDEX results_level ON results (player, size, no_guess, difficulty, strict, id);
CREATE INDEX results_chart ON results (player, size, no_guess, difficulty, strict, can_be_record, id);
CREATE INDEX tries_by_puzzle ON tries (puzzle);
CREATE INDEX seats_by_player ON seats (player);
CREATE UNIQUE INDEX seats_present ON seats (room, player) WHERE state != 'past';
CREATE INDEX bests_table ON bests (size, no_guess, strict, week, is_listed, time_ms);
CREATE INDEX bests_by_game ON bests (game);
CREATE INDEX duels_by_player ON duels (player, id);
CREATE INDEX duels_by_board ON duels (player, layout);
CREATE INDEX duels_by_strength ON duels (strength);
CREATE INDEX tries_by_time ON tries (player, at, puzzle);
CREATE INDEX tries_by_outcome ON tries (player, is_solved);
COMMIT;
