SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.dailies (
    day date NOT NULL,
    layout text NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    player text NOT NULL,
    no_guess boolean NOT NULL,
    day date,
    mines_key text,
    turns integer NOT NULL,
    moved_at bigint NOT NULL,
    snapshot text NOT NULL
);
CREATE TABLE public.moves (
    game text NOT NULL,
    number integer NOT NULL,
    step text NOT NULL,
    clicked_at bigint NOT NULL,
    received_at bigint NOT NULL,
    page text NOT NULL,
    sequence integer NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.results (
    id integer NOT NULL,
    game text NOT NULL,
    player text NOT NULL,
    size text NOT NULL,
    no_guess boolean NOT NULL,
    day date,
    board_key text NOT NULL,
    table_order bigint,
    can_be_record boolean NOT NULL,
    ended_at bigint NOT NULL,
    figures text NOT NULL
);
CREATE SEQUENCE public.results_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.results_id_seq OWNED BY public.results.id;
CREATE TABLE public.server (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.tallies (
    player text NOT NULL,
    size text NOT NULL,
    no_guess boolean NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    streak integer NOT NULL,
    best_streak integer NOT NULL,
    best_time_ms bigint,
    best_speed double precision
);
ALTER TABLE ONLY public.results ALTER COLUMN id SET DEFAULT nextval('public.results_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.dailies VALUES ('2026-12-25', '16,16,39209000919808003120024000004104000008980003000824049700004010,136');
INSERT INTO public.games VALUES ('012a7f4b1f6f2c8eb19d', '418176005f9d6a690c25173dcc9511ce', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 4, 1798200067500, '{"size":[5,5,2],"layout":"5,5,5,","origin":"retry","browser":[2500,3750,1798200067500],"server":[2500,3750,1798200067500],"first_ending":"{\"won\":true,\"kind\":\"retry\",\"rated\":false,\"at_once\":false,\"time_ms\":2500,\"table_ms\":3750,\"three_bv\":2,\"solved\":2,\"clicks\":2,\"turns\":4}","opened":"1fffffa","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":4,"clicks":2}');
INSERT INTO public.games VALUES ('d2240de1435f099e9b00', '418176005f9d6a690c25173dcc9511ce', false, NULL, '10b82294d14a3f8f4460d55e357e7f74', 19, 1798200023750, '{"size":[9,9,10],"layout":"9,9,5040100200000084812,40","origin":"random","browser":[22500,22500,1798200023750],"server":[22500,22500,1798200023750],"first_ending":"{\"won\":true,\"kind\":\"random\",\"rated\":true,\"at_once\":false,\"time_ms\":22500,\"table_ms\":22500,\"three_bv\":19,\"solved\":19,\"clicks\":19,\"turns\":19}","opened":"1fafbfeffdffffff7b7ed","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":19,"clicks":19}');
INSERT INTO public.games VALUES ('9d61d5aa1fa5b338d808', '418176005f9d6a690c25173dcc9511ce', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 3, 1798200061250, '{"size":[5,5,2],"layout":"5,5,5,","origin":"given","browser":[2500,2500,1798200061250],"server":[2500,2500,1798200061250],"first_ending":"{\"won\":false,\"kind\":\"given\",\"rated\":false,\"at_once\":false,\"time_ms\":2500,\"table_ms\":2500,\"three_bv\":2,\"solved\":1,\"clicks\":3,\"turns\":3}","opened":"1fffff8","flagged":"1","questioned":"0","exploded":"4","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":3,"clicks":3}');
INSERT INTO public.games VALUES ('aff337ef5bf3eb2876d1', '418176005f9d6a690c25173dcc9511ce', false, NULL, 'ff1f6c66ff7b9012948aee20129a4f89', 3, 1798200027500, '{"size":[9,9,10],"layout":"9,9,2022880040003009000,40","origin":"random","browser":[1250,1250,1798200027500],"server":[1250,1250,1798200027500],"first_ending":"{\"won\":false,\"kind\":\"random\",\"rated\":true,\"at_once\":false,\"time_ms\":1250,\"table_ms\":1250,\"three_bv\":20,\"solved\":1,\"clicks\":2,\"turns\":2}","opened":"707e3f1f8fc0e07","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":true,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":3,"clicks":2}');
INSERT INTO public.games VALUES ('7042cc9393c6a96dbf4f', '418176005f9d6a690c25173dcc9511ce', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 4, 1798200062500, '{"size":[5,5,2],"layout":"5,5,5,","origin":"retry","browser":[2500,2500,1798200062500],"server":[2500,2500,1798200062500],"first_ending":"{\"won\":true,\"kind\":\"assisted\",\"rated\":false,\"at_once\":false,\"time_ms\":2500,\"table_ms\":2500,\"three_bv\":2,\"solved\":2,\"clicks\":3,\"turns\":4}","opened":"1fffffa","flagged":"1","questioned":"0","exploded":"0","shared":false,"assisted":true,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":4,"clicks":3}');
INSERT INTO public.games VALUES ('8d488811f7be415eb0cf', '418176005f9d6a690c25173dcc9511ce', false, NULL, '28d1034b9d3d13793a57dd27b334d445', 24, 1798200057500, '{"size":[9,9,10],"layout":"9,9,c1010420000010402400,40","origin":"random","browser":[28750,28750,1798200057500],"server":[28750,28750,1798200057500],"first_ending":"{\"won\":true,\"kind\":\"random\",\"rated\":true,\"at_once\":false,\"time_ms\":28750,\"table_ms\":28750,\"three_bv\":20,\"solved\":20,\"clicks\":24,\"turns\":24}","opened":"13efefbdfffffefbfdbff","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":24,"clicks":24}');
INSERT INTO public.games VALUES ('8dc8634643c09103e3f6', '418176005f9d6a690c25173dcc9511ce', true, '2026-12-25', 'e9afac3111f9588476c25cbb0f136575', 71, 1798200156250, '{"size":[16,16,40],"layout":"16,16,39209000919808003120024000004104000008980003000824049700004010,136","origin":"given","browser":[87500,87500,1798200156250],"server":[87500,87500,1798200156250],"first_ending":"{\"won\":true,\"kind\":\"given\",\"rated\":false,\"at_once\":false,\"time_ms\":87500,\"table_ms\":87500,\"three_bv\":63,\"solved\":63,\"clicks\":71,\"turns\":71}","opened":"ffc6df6fff6e67f7ffcedffdbfffffbefbfffff767fffcfff7dbfb68ffffbfef","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":71,"clicks":71}');
INSERT INTO public.games VALUES ('61fb3bf1fa3608ac014a', '418176005f9d6a690c25173dcc9511ce', false, NULL, '9ccb94d39ae063a684dcbcf829f8a500', 3, 1798200160000, '{"size":[4,4,2],"layout":"4,4,5,","origin":"given","browser":[2500,2500,1798200160000],"server":[2500,2500,1798200160000],"first_ending":null,"opened":"fff0","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":true,"paused":false,"shows_odds":true,"lost_by_chord":false,"turns":3,"clicks":1}');
INSERT INTO public.games VALUES ('01f9f2ac8b4539207a9c', '418176005f9d6a690c25173dcc9511ce', false, NULL, '956ae66529d9a3e738e2fbc192fcab86', 4, 1798200165000, '{"size":[9,9,10],"layout":"9,9,58100080040400100180,40","origin":"random","browser":[3750,3750,1798200165000],"server":[3750,3750,1798200165000],"first_ending":null,"opened":"e0f07e3f3f9ecfe7f","flagged":"80","questioned":"100","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":4,"clicks":4}');
INSERT INTO public.games VALUES ('da377b739f2be91c1bd6', '2748cf68ed3c85c5b0c3219746aa5b14', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 2, 1798200166250, '{"size":[5,5,2],"layout":"5,5,5,","origin":"given","browser":[1250,1250,1798200166250],"server":[1250,1250,1798200166250],"first_ending":"{\"won\":false,\"kind\":\"given\",\"rated\":false,\"at_once\":false,\"time_ms\":1250,\"table_ms\":1250,\"three_bv\":2,\"solved\":1,\"clicks\":2,\"turns\":2}","opened":"1fffff8","flagged":"0","questioned":"0","exploded":"1","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":2,"clicks":2}');
INSERT INTO public.games VALUES ('acdbcd4cdcc18110ce36', '2748cf68ed3c85c5b0c3219746aa5b14', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 2, 1798200167500, '{"size":[5,5,2],"layout":"5,5,5,","origin":"given","browser":[2500,2500,1798200167500],"server":[2500,2500,1798200167500],"first_ending":"{\"won\":true,\"kind\":\"given\",\"rated\":false,\"at_once\":false,\"time_ms\":2500,\"table_ms\":2500,\"three_bv\":2,\"solved\":2,\"clicks\":2,\"turns\":2}","opened":"1fffffa","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":2,"clicks":2}');
INSERT INTO public.games VALUES ('a78f6c12964aadb59040', '2748cf68ed3c85c5b0c3219746aa5b14', true, '2026-12-25', 'e9afac3111f9588476c25cbb0f136575', 1, 1798200168750, '{"size":[16,16,40],"layout":"16,16,39209000919808003120024000004104000008980003000824049700004010,136","origin":"given","browser":[0,0,1798200168750],"server":[0,0,1798200168750],"first_ending":null,"opened":"1f001f001f0007c01fc01fc03fc0ff80fbf0fbf003f000f00000000000000000","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"paused":false,"shows_odds":false,"lost_by_chord":false,"turns":1,"clicks":1}');
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 1, 'r40', 1798200001250, 1798200001250, 'd1d25fae6e014e1b9dbf206936b13a4a', 1);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 2, 'r0', 1798200002500, 1798200002500, 'd1d25fae6e014e1b9dbf206936b13a4a', 2);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 3, 'r2', 1798200003750, 1798200003750, 'd1d25fae6e014e1b9dbf206936b13a4a', 3);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 4, 'r3', 1798200005000, 1798200005000, 'd1d25fae6e014e1b9dbf206936b13a4a', 4);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 5, 'r5', 1798200006250, 1798200006250, 'd1d25fae6e014e1b9dbf206936b13a4a', 5);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 6, 'r9', 1798200007500, 1798200007500, 'd1d25fae6e014e1b9dbf206936b13a4a', 6);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 7, 'r10', 1798200008750, 1798200008750, 'd1d25fae6e014e1b9dbf206936b13a4a', 7);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 8, 'r12', 1798200010000, 1798200010000, 'd1d25fae6e014e1b9dbf206936b13a4a', 8);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 9, 'r13', 1798200011250, 1798200011250, 'd1d25fae6e014e1b9dbf206936b13a4a', 9);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 10, 'r18', 1798200012500, 1798200012500, 'd1d25fae6e014e1b9dbf206936b13a4a', 10);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 11, 'r27', 1798200013750, 1798200013750, 'd1d25fae6e014e1b9dbf206936b13a4a', 11);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 12, 'r36', 1798200015000, 1798200015000, 'd1d25fae6e014e1b9dbf206936b13a4a', 12);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 13, 'r54', 1798200016250, 1798200016250, 'd1d25fae6e014e1b9dbf206936b13a4a', 13);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 14, 'r55', 1798200017500, 1798200017500, 'd1d25fae6e014e1b9dbf206936b13a4a', 14);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 15, 'r63', 1798200018750, 1798200018750, 'd1d25fae6e014e1b9dbf206936b13a4a', 15);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 16, 'r64', 1798200020000, 1798200020000, 'd1d25fae6e014e1b9dbf206936b13a4a', 16);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 17, 'r65', 1798200021250, 1798200021250, 'd1d25fae6e014e1b9dbf206936b13a4a', 17);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 18, 'r73', 1798200022500, 1798200022500, 'd1d25fae6e014e1b9dbf206936b13a4a', 18);
INSERT INTO public.moves VALUES ('d2240de1435f099e9b00', 19, 'r75', 1798200023750, 1798200023750, 'd1d25fae6e014e1b9dbf206936b13a4a', 19);
INSERT INTO public.moves VALUES ('aff337ef5bf3eb2876d1', 1, 'r40', 1798200025000, 1798200025000, '10499829b3d24b1db6f52d09fa37cf42', 1);
INSERT INTO public.moves VALUES ('aff337ef5bf3eb2876d1', 2, 'r12', 1798200026250, 1798200026250, '10499829b3d24b1db6f52d09fa37cf42', 2);
INSERT INTO public.moves VALUES ('aff337ef5bf3eb2876d1', 3, 'undo', 1798200027500, 1798200027500, '10499829b3d24b1db6f52d09fa37cf42', 3);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 1, 'r40', 1798200028750, 1798200028750, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 1);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 2, 'r0', 1798200030000, 1798200030000, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 2);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 3, 'r1', 1798200031250, 1798200031250, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 3);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 4, 'r2', 1798200032500, 1798200032500, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 4);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 5, 'r3', 1798200033750, 1798200033750, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 5);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 6, 'r4', 1798200035000, 1798200035000, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 6);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 7, 'r9', 1798200036250, 1798200036250, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 7);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 8, 'r11', 1798200037500, 1798200037500, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 8);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 9, 'r12', 1798200038750, 1798200038750, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 9);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 10, 'r18', 1798200040000, 1798200040000, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 10);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 11, 'r19', 1798200041250, 1798200041250, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 11);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 12, 'r20', 1798200042500, 1798200042500, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 12);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 13, 'r21', 1798200043750, 1798200043750, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 13);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 14, 'r27', 1798200045000, 1798200045000, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 14);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 15, 'r62', 1798200046250, 1798200046250, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 15);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 16, 'r63', 1798200047500, 1798200047500, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 16);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 17, 'r65', 1798200048750, 1798200048750, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 17);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 18, 'r66', 1798200050000, 1798200050000, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 18);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 19, 'r67', 1798200051250, 1798200051250, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 19);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 20, 'r71', 1798200052500, 1798200052500, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 20);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 21, 'r73', 1798200053750, 1798200053750, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 21);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 22, 'r74', 1798200055000, 1798200055000, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 22);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 23, 'r75', 1798200056250, 1798200056250, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 23);
INSERT INTO public.moves VALUES ('8d488811f7be415eb0cf', 24, 'r80', 1798200057500, 1798200057500, '6e3a1f70d40b4e6d852cb815e8bdb3cd', 24);
INSERT INTO public.moves VALUES ('9d61d5aa1fa5b338d808', 1, 'r24', 1798200058750, 1798200058750, '12a6d80356d04d789e38d85047a4b255', 1);
INSERT INTO public.moves VALUES ('9d61d5aa1fa5b338d808', 2, 'm0', 1798200060000, 1798200060000, '12a6d80356d04d789e38d85047a4b255', 2);
INSERT INTO public.moves VALUES ('9d61d5aa1fa5b338d808', 3, 'r2', 1798200061250, 1798200061250, '12a6d80356d04d789e38d85047a4b255', 3);
INSERT INTO public.moves VALUES ('7042cc9393c6a96dbf4f', 1, 'r24', 1798200060000, 1798200060000, '', 0);
INSERT INTO public.moves VALUES ('7042cc9393c6a96dbf4f', 2, 'm0', 1798200061250, 1798200061250, '', 0);
INSERT INTO public.moves VALUES ('7042cc9393c6a96dbf4f', 3, 'resume', 1798200061250, 1798200061250, '', 0);
INSERT INTO public.moves VALUES ('7042cc9393c6a96dbf4f', 4, 'r1', 1798200062500, 1798200062500, '4bbf877961524401b462f413a24e5339', 1);
INSERT INTO public.moves VALUES ('012a7f4b1f6f2c8eb19d', 1, 'r24', 1798200063750, 1798200063750, 'c7a25d234d004f668705feaa8f45e58f', 1);
INSERT INTO public.moves VALUES ('012a7f4b1f6f2c8eb19d', 2, 'pause', 1798200065000, 1798200065000, 'c7a25d234d004f668705feaa8f45e58f', 2);
INSERT INTO public.moves VALUES ('012a7f4b1f6f2c8eb19d', 3, 'resume', 1798200066250, 1798200066250, 'c7a25d234d004f668705feaa8f45e58f', 3);
INSERT INTO public.moves VALUES ('012a7f4b1f6f2c8eb19d', 4, 'r1', 1798200067500, 1798200067500, 'c7a25d234d004f668705feaa8f45e58f', 4);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 1, 'r0', 1798200068750, 1798200068750, '61d056ba52134de5b80a45443889b925', 1);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 2, 'r0', 1798200070000, 1798200070000, '61d056ba52134de5b80a45443889b925', 2);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 3, 'r5', 1798200071250, 1798200071250, '61d056ba52134de5b80a45443889b925', 3);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 4, 'r6', 1798200072500, 1798200072500, '61d056ba52134de5b80a45443889b925', 4);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 5, 'r15', 1798200073750, 1798200073750, '61d056ba52134de5b80a45443889b925', 5);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 6, 'r20', 1798200075000, 1798200075000, '61d056ba52134de5b80a45443889b925', 6);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 7, 'r35', 1798200076250, 1798200076250, '61d056ba52134de5b80a45443889b925', 7);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 8, 'r37', 1798200077500, 1798200077500, '61d056ba52134de5b80a45443889b925', 8);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 9, 'r38', 1798200078750, 1798200078750, '61d056ba52134de5b80a45443889b925', 9);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 10, 'r40', 1798200080000, 1798200080000, '61d056ba52134de5b80a45443889b925', 10);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 11, 'r41', 1798200081250, 1798200081250, '61d056ba52134de5b80a45443889b925', 11);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 12, 'r48', 1798200082500, 1798200082500, '61d056ba52134de5b80a45443889b925', 12);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 13, 'r49', 1798200083750, 1798200083750, '61d056ba52134de5b80a45443889b925', 13);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 14, 'r51', 1798200085000, 1798200085000, '61d056ba52134de5b80a45443889b925', 14);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 15, 'r52', 1798200086250, 1798200086250, '61d056ba52134de5b80a45443889b925', 15);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 16, 'r54', 1798200087500, 1798200087500, '61d056ba52134de5b80a45443889b925', 16);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 17, 'r55', 1798200088750, 1798200088750, '61d056ba52134de5b80a45443889b925', 17);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 18, 'r56', 1798200090000, 1798200090000, '61d056ba52134de5b80a45443889b925', 18);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 19, 'r57', 1798200091250, 1798200091250, '61d056ba52134de5b80a45443889b925', 19);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 20, 'r58', 1798200092500, 1798200092500, '61d056ba52134de5b80a45443889b925', 20);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 21, 'r64', 1798200093750, 1798200093750, '61d056ba52134de5b80a45443889b925', 21);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 22, 'r67', 1798200095000, 1798200095000, '61d056ba52134de5b80a45443889b925', 22);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 23, 'r74', 1798200096250, 1798200096250, '61d056ba52134de5b80a45443889b925', 23);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 24, 'r75', 1798200097500, 1798200097500, '61d056ba52134de5b80a45443889b925', 24);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 25, 'r83', 1798200098750, 1798200098750, '61d056ba52134de5b80a45443889b925', 25);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 26, 'r90', 1798200100000, 1798200100000, '61d056ba52134de5b80a45443889b925', 26);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 27, 'r93', 1798200101250, 1798200101250, '61d056ba52134de5b80a45443889b925', 27);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 28, 'r94', 1798200102500, 1798200102500, '61d056ba52134de5b80a45443889b925', 28);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 29, 'r106', 1798200103750, 1798200103750, '61d056ba52134de5b80a45443889b925', 29);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 30, 'r115', 1798200105000, 1798200105000, '61d056ba52134de5b80a45443889b925', 30);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 31, 'r129', 1798200106250, 1798200106250, '61d056ba52134de5b80a45443889b925', 31);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 32, 'r130', 1798200107500, 1798200107500, '61d056ba52134de5b80a45443889b925', 32);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 33, 'r144', 1798200108750, 1798200108750, '61d056ba52134de5b80a45443889b925', 33);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 34, 'r159', 1798200110000, 1798200110000, '61d056ba52134de5b80a45443889b925', 34);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 35, 'r160', 1798200111250, 1798200111250, '61d056ba52134de5b80a45443889b925', 35);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 36, 'r174', 1798200112500, 1798200112500, '61d056ba52134de5b80a45443889b925', 36);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 37, 'r175', 1798200113750, 1798200113750, '61d056ba52134de5b80a45443889b925', 37);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 38, 'r177', 1798200115000, 1798200115000, '61d056ba52134de5b80a45443889b925', 38);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 39, 'r178', 1798200116250, 1798200116250, '61d056ba52134de5b80a45443889b925', 39);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 40, 'r179', 1798200117500, 1798200117500, '61d056ba52134de5b80a45443889b925', 40);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 41, 'r189', 1798200118750, 1798200118750, '61d056ba52134de5b80a45443889b925', 41);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 42, 'r190', 1798200120000, 1798200120000, '61d056ba52134de5b80a45443889b925', 42);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 43, 'r191', 1798200121250, 1798200121250, '61d056ba52134de5b80a45443889b925', 43);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 44, 'r192', 1798200122500, 1798200122500, '61d056ba52134de5b80a45443889b925', 44);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 45, 'r193', 1798200123750, 1798200123750, '61d056ba52134de5b80a45443889b925', 45);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 46, 'r194', 1798200125000, 1798200125000, '61d056ba52134de5b80a45443889b925', 46);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 47, 'r196', 1798200126250, 1798200126250, '61d056ba52134de5b80a45443889b925', 47);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 48, 'r197', 1798200127500, 1798200127500, '61d056ba52134de5b80a45443889b925', 48);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 49, 'r205', 1798200128750, 1798200128750, '61d056ba52134de5b80a45443889b925', 49);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 50, 'r206', 1798200130000, 1798200130000, '61d056ba52134de5b80a45443889b925', 50);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 51, 'r209', 1798200131250, 1798200131250, '61d056ba52134de5b80a45443889b925', 51);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 52, 'r210', 1798200132500, 1798200132500, '61d056ba52134de5b80a45443889b925', 52);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 53, 'r211', 1798200133750, 1798200133750, '61d056ba52134de5b80a45443889b925', 53);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 54, 'r213', 1798200135000, 1798200135000, '61d056ba52134de5b80a45443889b925', 54);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 55, 'r214', 1798200136250, 1798200136250, '61d056ba52134de5b80a45443889b925', 55);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 56, 'r221', 1798200137500, 1798200137500, '61d056ba52134de5b80a45443889b925', 56);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 57, 'r222', 1798200138750, 1798200138750, '61d056ba52134de5b80a45443889b925', 57);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 58, 'r223', 1798200140000, 1798200140000, '61d056ba52134de5b80a45443889b925', 58);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 59, 'r224', 1798200141250, 1798200141250, '61d056ba52134de5b80a45443889b925', 59);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 60, 'r225', 1798200142500, 1798200142500, '61d056ba52134de5b80a45443889b925', 60);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 61, 'r226', 1798200143750, 1798200143750, '61d056ba52134de5b80a45443889b925', 61);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 62, 'r227', 1798200145000, 1798200145000, '61d056ba52134de5b80a45443889b925', 62);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 63, 'r229', 1798200146250, 1798200146250, '61d056ba52134de5b80a45443889b925', 63);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 64, 'r230', 1798200147500, 1798200147500, '61d056ba52134de5b80a45443889b925', 64);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 65, 'r238', 1798200148750, 1798200148750, '61d056ba52134de5b80a45443889b925', 65);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 66, 'r239', 1798200150000, 1798200150000, '61d056ba52134de5b80a45443889b925', 66);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 67, 'r241', 1798200151250, 1798200151250, '61d056ba52134de5b80a45443889b925', 67);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 68, 'r242', 1798200152500, 1798200152500, '61d056ba52134de5b80a45443889b925', 68);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 69, 'r246', 1798200153750, 1798200153750, '61d056ba52134de5b80a45443889b925', 69);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 70, 'r247', 1798200155000, 1798200155000, '61d056ba52134de5b80a45443889b925', 70);
INSERT INTO public.moves VALUES ('8dc8634643c09103e3f6', 71, 'r253', 1798200156250, 1798200156250, '61d056ba52134de5b80a45443889b925', 71);
INSERT INTO public.moves VALUES ('61fb3bf1fa3608ac014a', 1, 'r15', 1798200157500, 1798200157500, '9eaf4406d1c9454b81da72a49c8e7c52', 1);
INSERT INTO public.moves VALUES ('61fb3bf1fa3608ac014a', 2, 'hint', 1798200158750, 1798200158750, '9eaf4406d1c9454b81da72a49c8e7c52', 2);
INSERT INTO public.moves VALUES ('61fb3bf1fa3608ac014a', 3, 'odds', 1798200160000, 1798200160000, '9eaf4406d1c9454b81da72a49c8e7c52', 3);
INSERT INTO public.moves VALUES ('01f9f2ac8b4539207a9c', 1, 'r40', 1798200161250, 1798200161250, '08357d4a54314f03948fa06062497a90', 1);
INSERT INTO public.moves VALUES ('01f9f2ac8b4539207a9c', 2, 'm7', 1798200162500, 1798200162500, '08357d4a54314f03948fa06062497a90', 2);
INSERT INTO public.moves VALUES ('01f9f2ac8b4539207a9c', 3, 'm8', 1798200163750, 1798200163750, '08357d4a54314f03948fa06062497a90', 3);
INSERT INTO public.moves VALUES ('01f9f2ac8b4539207a9c', 4, 'm8', 1798200165000, 1798200165000, '08357d4a54314f03948fa06062497a90', 4);
INSERT INTO public.moves VALUES ('da377b739f2be91c1bd6', 1, 'r24', 1798200165000, 1798200165000, '2034b0bee33342c289bfa21e75906989', 1);
INSERT INTO public.moves VALUES ('acdbcd4cdcc18110ce36', 1, 'r24', 1798200165000, 1798200165000, 'd145ab4bb9404ed3abceb318dfd2f481', 1);
INSERT INTO public.moves VALUES ('da377b739f2be91c1bd6', 2, 'r0', 1798200166250, 1798200166250, '2034b0bee33342c289bfa21e75906989', 2);
INSERT INTO public.moves VALUES ('acdbcd4cdcc18110ce36', 2, 'r1', 1798200167500, 1798200167500, 'd145ab4bb9404ed3abceb318dfd2f481', 2);
INSERT INTO public.moves VALUES ('a78f6c12964aadb59040', 1, 'r0', 1798200168750, 1798200168750, 'c1244a5a96324527964ec3e45d0ca165', 1);
INSERT INTO public.players VALUES ('418176005f9d6a690c25173dcc9511ce', 'Zoë O''Neil 名前 100%');
INSERT INTO public.results VALUES (1, 'd2240de1435f099e9b00', '418176005f9d6a690c25173dcc9511ce', '9x9/10', false, NULL, 'c4071ed4cf1f38a672f1e593a86dea60', 22500, true, 1798200023750, '{"won":true,"kind":"random","rated":true,"at_once":false,"time_ms":22500,"table_ms":22500,"three_bv":19,"solved":19,"clicks":19,"turns":19}');
INSERT INTO public.results VALUES (2, 'aff337ef5bf3eb2876d1', '418176005f9d6a690c25173dcc9511ce', '9x9/10', false, NULL, '2d2219d05e6f32cfd8f68d32c8a67a66', 4611686018427387903, false, 1798200026250, '{"won":false,"kind":"random","rated":true,"at_once":false,"time_ms":1250,"table_ms":1250,"three_bv":20,"solved":1,"clicks":2,"turns":2}');
INSERT INTO public.results VALUES (3, '8d488811f7be415eb0cf', '418176005f9d6a690c25173dcc9511ce', '9x9/10', false, NULL, '7eddc6ba4f3388b0de0649bdc691d0ac', 28750, true, 1798200057500, '{"won":true,"kind":"random","rated":true,"at_once":false,"time_ms":28750,"table_ms":28750,"three_bv":20,"solved":20,"clicks":24,"turns":24}');
INSERT INTO public.results VALUES (4, '9d61d5aa1fa5b338d808', '418176005f9d6a690c25173dcc9511ce', '5x5/2', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 4611686018427387903, false, 1798200061250, '{"won":false,"kind":"given","rated":false,"at_once":false,"time_ms":2500,"table_ms":2500,"three_bv":2,"solved":1,"clicks":3,"turns":3}');
INSERT INTO public.results VALUES (5, '7042cc9393c6a96dbf4f', '418176005f9d6a690c25173dcc9511ce', '5x5/2', false, NULL, '0c79c74b1718ead3120eed593cf66c43', NULL, false, 1798200062500, '{"won":true,"kind":"assisted","rated":false,"at_once":false,"time_ms":2500,"table_ms":2500,"three_bv":2,"solved":2,"clicks":3,"turns":4}');
INSERT INTO public.results VALUES (6, '012a7f4b1f6f2c8eb19d', '418176005f9d6a690c25173dcc9511ce', '5x5/2', false, NULL, '0c79c74b1718ead3120eed593cf66c43', NULL, false, 1798200067500, '{"won":true,"kind":"retry","rated":false,"at_once":false,"time_ms":2500,"table_ms":3750,"three_bv":2,"solved":2,"clicks":2,"turns":4}');
INSERT INTO public.results VALUES (7, '8dc8634643c09103e3f6', '418176005f9d6a690c25173dcc9511ce', '16x16/40', true, '2026-12-25', 'e12c28e320922e4806441703227417b8', 87500, false, 1798200156250, '{"won":true,"kind":"given","rated":false,"at_once":false,"time_ms":87500,"table_ms":87500,"three_bv":63,"solved":63,"clicks":71,"turns":71}');
INSERT INTO public.results VALUES (8, 'da377b739f2be91c1bd6', '2748cf68ed3c85c5b0c3219746aa5b14', '5x5/2', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 4611686018427387903, false, 1798200166250, '{"won":false,"kind":"given","rated":false,"at_once":false,"time_ms":1250,"table_ms":1250,"three_bv":2,"solved":1,"clicks":2,"turns":2}');
INSERT INTO public.results VALUES (9, 'acdbcd4cdcc18110ce36', '2748cf68ed3c85c5b0c3219746aa5b14', '5x5/2', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 2500, false, 1798200167500, '{"won":true,"kind":"given","rated":false,"at_once":false,"time_ms":2500,"table_ms":2500,"three_bv":2,"solved":2,"clicks":2,"turns":2}');
INSERT INTO public.server VALUES ('secret_key', '997ab1850dfce15a45e3fe08f845515c25d720b2fcf2c5a24cbe8d04f482c554');
INSERT INTO public.tallies VALUES ('418176005f9d6a690c25173dcc9511ce', '9x9/10', false, 3, 2, 1, 1, 22500, 0.8444444444444444);
SELECT pg_catalog.setval('public.results_id_seq', 9, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game, number);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_key UNIQUE (game);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.server
    ADD CONSTRAINT server_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (player, size, no_guess);
CREATE INDEX games_by_player ON public.games USING btree (player, mines_key);
CREATE INDEX results_chart ON public.results USING btree (player, size, no_guess, can_be_record, id);
CREATE INDEX results_daily ON public.results USING btree (player, day);
CREATE INDEX results_history ON public.results USING btree (player, id);
CREATE INDEX results_own_row ON public.results USING btree (player, board_key);
CREATE INDEX results_table ON public.results USING btree (board_key, table_order);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
