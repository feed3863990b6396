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
CREATE TABLE public.aliases (
    id text NOT NULL,
    player text NOT NULL
);
CREATE TABLE public.answers (
    id integer NOT NULL,
    challenge text NOT NULL,
    game text NOT NULL,
    is_told boolean DEFAULT false NOT NULL
);
CREATE SEQUENCE public.answers_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.answers_id_seq OWNED BY public.answers.id;
CREATE TABLE public.challenges (
    id text NOT NULL,
    game text NOT NULL,
    player text NOT NULL,
    made_at bigint NOT NULL,
    pace text NOT NULL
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
    snapshot text NOT NULL,
    is_first boolean DEFAULT false NOT NULL,
    is_unfinished boolean DEFAULT false NOT NULL,
    difficulty text DEFAULT ''::text NOT NULL,
    task text,
    round text
);
CREATE TABLE public.keys (
    hash text NOT NULL,
    player text NOT NULL,
    expires_at bigint
);
CREATE TABLE public.mistakes (
    game text NOT NULL,
    turn integer NOT NULL,
    player text NOT NULL,
    tries integer NOT NULL
);
CREATE TABLE public.moves (
    game text NOT NULL,
    number integer NOT NULL,
    step text NOT NULL,
    clicked_at bigint NOT NULL,
    received_at bigint NOT NULL,
    page text NOT NULL,
    sequence integer NOT NULL,
    changed text,
    earlier text
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.practice (
    player text NOT NULL,
    topic text NOT NULL,
    solved integer NOT NULL,
    clean integer NOT NULL,
    time_ms integer NOT NULL,
    has_slipped boolean NOT NULL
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
    figures text NOT NULL,
    won boolean DEFAULT false NOT NULL,
    difficulty text DEFAULT ''::text NOT NULL
);
CREATE SEQUENCE public.results_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.results_id_seq OWNED BY public.results.id;
CREATE TABLE public.reviews (
    game text NOT NULL,
    reached integer NOT NULL,
    needless integer,
    fatal text,
    zini integer,
    facts text NOT NULL
);
CREATE TABLE public.rooms (
    code text NOT NULL,
    kind text NOT NULL,
    host text NOT NULL,
    host_seen_at bigint NOT NULL,
    is_closed boolean NOT NULL,
    version integer NOT NULL,
    round integer NOT NULL
);
CREATE TABLE public.rounds (
    room text NOT NULL,
    number integer NOT NULL,
    id text NOT NULL,
    layout text NOT NULL,
    difficulty text NOT NULL,
    starts_at bigint NOT NULL,
    ends_at bigint NOT NULL,
    is_settled boolean NOT NULL
);
CREATE TABLE public.seats (
    room text NOT NULL,
    player text NOT NULL,
    number integer NOT NULL,
    state text NOT NULL
);
CREATE TABLE public.server (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.tallies (
    player text NOT NULL,
    size text NOT NULL,
    no_guess boolean NOT NULL,
    difficulty text NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    streak integer NOT NULL,
    best_streak integer NOT NULL,
    best_time_ms bigint,
    best_speed double precision
);
ALTER TABLE ONLY public.answers ALTER COLUMN id SET DEFAULT nextval('public.answers_id_seq'::regclass);
ALTER TABLE ONLY public.results ALTER COLUMN id SET DEFAULT nextval('public.results_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0005');
INSERT INTO public.aliases VALUES ('c178ec35f2bfd961f461dc8fbb104280', 'd489e5c9d530bdafe6bab10dae437519');
INSERT INTO public.answers VALUES (1, 'bbf72b2c207e', '8636d5bcf228eb3a29ba', false);
INSERT INTO public.challenges VALUES ('bbf72b2c207e', '76027dde05e7215562c8', 'd489e5c9d530bdafe6bab10dae437519', 1798286444000, '[[0,0],[0,95],[2500,100]]');
INSERT INTO public.games VALUES ('7cc485a26169a936714a', 'd489e5c9d530bdafe6bab10dae437519', true, NULL, 'ed7273d1f2f6a5434eade3ab24cef126', 72, 1798286465000, '{"size":[9,9,10],"layout":"9,9,10000c000180800020188,40","origin":"random","browser":[20000,20000,1798286465000],"server":[20000,20000,1798286465000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":20000,\"table_ms\":20000,\"three_bv\":5,\"solved\":5,\"clicks\":65,\"turn\":65,\"ended_at\":1798286465000}","shows_odds":false,"turns":72,"opened":"ffff3fffe7f7fffdfe77","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":72,"clicks":65,"undoable":4}', false, false, 'hard', NULL, NULL);
INSERT INTO public.games VALUES ('76027dde05e7215562c8', 'd489e5c9d530bdafe6bab10dae437519', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 2, 1798286444000, '{"size":[5,5,2],"layout":"5,5,5,","origin":"given","browser":[2500,2500,1798286444000],"server":[2500,2500,1798286444000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":2500,\"table_ms\":2500,\"three_bv\":2,\"solved\":2,\"clicks\":2,\"turn\":2,\"ended_at\":1798286444000}","shows_odds":false,"turns":2,"opened":"1fffffa","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":1,"clicks":2,"undoable":1}', true, false, '', NULL, NULL);
INSERT INTO public.games VALUES ('332eb5fcc13be08b9f80', 'd489e5c9d530bdafe6bab10dae437519', false, NULL, NULL, 5, 1798286465000, '{"size":[5,4,2],"layout":"5,4,5000,","origin":"practice","browser":[0,0,1798286465000],"server":[0,0,1798286465000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":0,\"table_ms\":0,\"three_bv\":5,\"solved\":5,\"clicks\":5,\"turn\":5,\"ended_at\":1798286465000}","shows_odds":false,"turns":5,"opened":"fafff","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":19,"clicks":5,"undoable":4}', false, true, '', '{"topic":"lesson:numbers","number":0,"opened":14,"source":null}', NULL);
INSERT INTO public.games VALUES ('8636d5bcf228eb3a29ba', 'd1c510f649e2ea6406f5f6f681720138', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 2, 1798286445000, '{"size":[5,5,2],"layout":"5,5,5,","origin":"given","browser":[1000,1000,1798286445000],"server":[1000,1000,1798286445000],"first_ending":"{\"won\":false,\"at_once\":false,\"assisted\":false,\"time_ms\":1000,\"table_ms\":1000,\"three_bv\":2,\"solved\":1,\"clicks\":2,\"turn\":2,\"ended_at\":1798286445000}","shows_odds":false,"turns":2,"opened":"1fffff8","flagged":"0","questioned":"0","exploded":"1","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":0,"clicks":2,"undoable":1}', true, false, '', NULL, NULL);
INSERT INTO public.games VALUES ('a090cd56ef09e747104b', 'd1c510f649e2ea6406f5f6f681720138', false, NULL, NULL, 1, 1798286445000, '{"size":[5,5,2],"layout":"5,5,5,","origin":"practice","browser":[0,0,1798286445000],"server":[0,0,1798286445000],"first_ending":null,"shows_odds":false,"turns":1,"opened":"1fffff8","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":4,"clicks":1,"undoable":0}', false, true, '', '{"topic":"mistakes","number":0,"opened":22,"source":["8636d5bcf228eb3a29ba",2]}', NULL);
INSERT INTO public.games VALUES ('aaca730e1cd82390016a', 'd489e5c9d530bdafe6bab10dae437519', true, NULL, 'c9d43a53fa9f671ffe3c6c7959a9161d', 72, 1798286474000, '{"size":[9,9,10],"layout":"9,9,42104008800001001500,40","origin":"race","browser":[5000,5000,1798286474000],"server":[5000,5000,1798286474000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":5000,\"table_ms\":5000,\"three_bv\":18,\"solved\":18,\"clicks\":71,\"turn\":72,\"ended_at\":1798286474000}","shows_odds":false,"turns":72,"opened":"1bdefbff77ffffeffeaff","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":80,"clicks":71,"undoable":25,"forgiving":true,"stopped":false,"hit":"0","shares":[]}', false, false, 'medium', NULL, 'b70188430ea5e38649344fb40470917e');
INSERT INTO public.games VALUES ('e750ea5f0ce41c2f5037', 'd489e5c9d530bdafe6bab10dae437519', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 2, 1798286465000, '{"size":[5,5,2],"layout":"5,5,5,24","origin":"upload","browser":[1510,1510,1798286465000],"server":[1510,1510,1798286465000],"first_ending":"{\"won\":false,\"at_once\":false,\"assisted\":false,\"time_ms\":1510,\"table_ms\":1510,\"three_bv\":2,\"solved\":1,\"clicks\":2,\"turn\":2,\"ended_at\":1798286465000}","shows_odds":false,"turns":2,"opened":"1fffff8","flagged":"0","questioned":"0","exploded":"1","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":0,"clicks":2,"undoable":1}', false, false, '', NULL, NULL);
INSERT INTO public.games VALUES ('16407115268270d861f9', 'd1c510f649e2ea6406f5f6f681720138', true, NULL, 'c9d43a53fa9f671ffe3c6c7959a9161d', 3, 1798286474000, '{"size":[9,9,10],"layout":"9,9,42104008800001001500,40","origin":"race","browser":[5000,5000,1798286474000],"server":[5000,5000,1798286474000],"first_ending":"{\"won\":false,\"at_once\":false,\"assisted\":false,\"time_ms\":15000,\"table_ms\":15000,\"three_bv\":18,\"solved\":1,\"clicks\":1,\"turn\":3,\"ended_at\":1798286474000}","shows_odds":false,"turns":3,"opened":"18ec763f1f8fc0000","flagged":"40000000000000000000","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":78,"clicks":1,"undoable":1,"forgiving":true,"stopped":true,"hit":"40000000000000000000","shares":[]}', false, false, 'medium', NULL, 'b70188430ea5e38649344fb40470917e');
INSERT INTO public.games VALUES ('125394c263bc1cd03e54', '', true, NULL, 'bf2c4c94654dc7098e78a758d1d93f30', 73, 1798286483000, '{"size":[9,9,10],"layout":"9,9,10492020880000100080,40","origin":"co-op","browser":[5000,5000,1798286483000],"server":[5000,5000,1798286483000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":15000,\"table_ms\":15000,\"three_bv\":22,\"solved\":22,\"clicks\":72,\"turn\":73,\"ended_at\":1798286483000}","shows_odds":false,"turns":73,"opened":"1efb6dfdf77ffffefff7f","flagged":"10000000000000000000","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":80,"clicks":72,"undoable":22,"forgiving":true,"stopped":false,"hit":"10000000000000000000","shares":[[2,0,75557863725914323419136,76],[1,21,0,80]]}', false, true, 'medium', NULL, '1e79c876e3fe097ff7af219d47cc1f9d');
INSERT INTO public.games VALUES ('db7bfaf48191242638f7', 'd489e5c9d530bdafe6bab10dae437519', true, NULL, 'bf2c4c94654dc7098e78a758d1d93f30', 73, 1798286483000, '{"size":[9,9,10],"layout":"9,9,10492020880000100080,40","origin":"co-op","browser":[5000,5000,1798286483000],"server":[5000,5000,1798286483000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":15000,\"table_ms\":15000,\"three_bv\":22,\"solved\":22,\"clicks\":72,\"turn\":73,\"ended_at\":1798286483000}","shows_odds":false,"turns":73,"opened":"1efb6dfdf77ffffefff7f","flagged":"10000000000000000000","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":80,"clicks":72,"undoable":22,"forgiving":true,"stopped":false,"hit":"10000000000000000000","shares":[[2,0,75557863725914323419136,76],[1,21,0,80]]}', false, false, 'medium', NULL, '1e79c876e3fe097ff7af219d47cc1f9d');
INSERT INTO public.games VALUES ('e9c3911f94db359f423c', 'd1c510f649e2ea6406f5f6f681720138', true, NULL, 'bf2c4c94654dc7098e78a758d1d93f30', 73, 1798286483000, '{"size":[9,9,10],"layout":"9,9,10492020880000100080,40","origin":"co-op","browser":[5000,5000,1798286483000],"server":[5000,5000,1798286483000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":15000,\"table_ms\":15000,\"three_bv\":22,\"solved\":22,\"clicks\":72,\"turn\":73,\"ended_at\":1798286483000}","shows_odds":false,"turns":73,"opened":"1efb6dfdf77ffffefff7f","flagged":"10000000000000000000","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":80,"clicks":72,"undoable":22,"forgiving":true,"stopped":false,"hit":"10000000000000000000","shares":[[2,0,75557863725914323419136,76],[1,21,0,80]]}', false, false, 'medium', NULL, '1e79c876e3fe097ff7af219d47cc1f9d');
INSERT INTO public.games VALUES ('b18b7f848cad96400bf1', 'd489e5c9d530bdafe6bab10dae437519', false, NULL, '9f0efafa77b2f18b83b735d3614fccf3', 1, 1798286483000, '{"size":[16,16,40],"layout":"16,16,500002a6085c080900001100940000282a4c0c0000280001400800280000a04,0","origin":"random","browser":[0,0,1798286483000],"server":[0,0,1798286483000],"first_ending":null,"shows_odds":false,"turns":1,"opened":"30003","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":0,"clicks":1,"undoable":0}', false, true, '', NULL, NULL);
INSERT INTO public.games VALUES ('e1f2497b254cb3547e67', 'd1c510f649e2ea6406f5f6f681720138', false, NULL, 'c9c88a50a3fd79bb84a89ce57c579ec7', 1, 1798286483000, '{"size":[16,16,40],"layout":"16,16,14050011200408040058002004000d20290880010482240020730044810,0","origin":"random","browser":[0,0,1798286483000],"server":[0,0,1798286483000],"first_ending":null,"shows_odds":false,"turns":1,"opened":"30003","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"lost_by_chord":false,"opening_turn":1,"last_cell":0,"clicks":1,"undoable":0}', false, true, '', NULL, NULL);
INSERT INTO public.keys VALUES ('711a73285ecacf498e9ca639b75c7c61f174b31f0e1a73a03d402d65d02f98fd', 'd489e5c9d530bdafe6bab10dae437519', NULL);
INSERT INTO public.mistakes VALUES ('8636d5bcf228eb3a29ba', 2, 'd1c510f649e2ea6406f5f6f681720138', 0);
INSERT INTO public.mistakes VALUES ('e750ea5f0ce41c2f5037', 2, 'd489e5c9d530bdafe6bab10dae437519', 0);
INSERT INTO public.moves VALUES ('76027dde05e7215562c8', 1, 'r24', 1798286441500, 1798286441500, 'a3ebbbaaaff745cabe0c92b7b8fdc8ca', 1, '1,3,3fffff', NULL);
INSERT INTO public.moves VALUES ('76027dde05e7215562c8', 2, 'r1', 1798286444000, 1798286444000, 'a3ebbbaaaff745cabe0c92b7b8fdc8ca', 2, '1,0,7', NULL);
INSERT INTO public.moves VALUES ('8636d5bcf228eb3a29ba', 1, 'r24', 1798286444000, 1798286444000, '187267f6f4474a60a3b6b805bd9be32c', 1, '1,3,3fffff', NULL);
INSERT INTO public.moves VALUES ('8636d5bcf228eb3a29ba', 2, 'r0', 1798286445000, 1798286445000, '187267f6f4474a60a3b6b805bd9be32c', 2, '1,0,5', NULL);
INSERT INTO public.moves VALUES ('a090cd56ef09e747104b', 1, 'r4', 1798286445000, 1798286445000, '', 0, '2,0,0', '');
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 1, 'r40', 1798286445000, 1798286445000, '4a9e5571416646e78be57cff410c87c0', 1, '1,0,fe7f3fdfe7f7fbfdfe77', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 72, 'r79', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 72, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 71, 'r78', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 71, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 70, 'r77', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 70, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 69, 'r76', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 69, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 68, 'r75', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 68, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 67, 'r74', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 67, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 66, 'r73', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 66, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 65, 'r72', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 65, '1,3,20201800030100004031', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 64, 'r71', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 64, '0,71,1', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 63, 'r70', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 63, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 62, 'r69', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 62, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 61, 'r68', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 61, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 60, 'r67', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 60, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 59, 'r66', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 59, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 58, 'r65', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 58, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 57, 'r64', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 57, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 56, 'r61', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 56, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 55, 'r60', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 55, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 54, 'r59', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 54, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 53, 'r58', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 53, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 52, 'r57', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 52, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 51, 'r56', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 51, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 50, 'r55', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 50, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 49, 'r54', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 49, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 48, 'r53', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 48, '0,53,1', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 47, 'r52', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 47, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 46, 'r51', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 46, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 45, 'r50', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 45, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 44, 'r49', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 44, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 43, 'r48', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 43, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 42, 'r47', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 42, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 41, 'r46', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 41, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 40, 'r45', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 40, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 39, 'r42', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 39, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 38, 'r41', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 38, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 37, 'r40', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 37, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 36, 'r39', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 36, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 35, 'r38', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 35, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 34, 'r37', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 34, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 33, 'r36', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 33, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 32, 'r34', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 32, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 31, 'r33', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 31, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 30, 'r32', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 30, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 29, 'r31', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 29, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 28, 'r30', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 28, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 27, 'r29', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 27, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 26, 'r28', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 26, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 25, 'r27', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 25, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 24, 'r26', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 24, '0,26,1', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 23, 'r25', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 23, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 22, 'r24', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 22, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 21, 'r23', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 21, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 20, 'r22', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 20, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 19, 'r21', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 19, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 18, 'r20', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 18, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 17, 'r19', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 17, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 16, 'r18', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 16, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 15, 'r16', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 15, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 14, 'r15', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 14, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 13, 'r14', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 13, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 12, 'r13', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 12, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 11, 'r12', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 11, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 10, 'r11', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 10, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 9, 'r10', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 9, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 8, 'r9', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 8, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 7, 'r6', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 7, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 6, 'r5', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 6, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 5, 'r4', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 5, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 4, 'r2', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 4, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 3, 'r1', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 3, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('7cc485a26169a936714a', 2, 'r0', 1798286465000, 1798286465000, '4a9e5571416646e78be57cff410c87c0', 2, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('332eb5fcc13be08b9f80', 1, 'r0', 1798286465000, 1798286465000, '', 0, '2,0,0', '');
INSERT INTO public.moves VALUES ('332eb5fcc13be08b9f80', 5, 'r19', 1798286465000, 1798286465000, 'ca15917c193d45078c8fe107bc3ee883', 4, '1,12,85', NULL);
INSERT INTO public.moves VALUES ('332eb5fcc13be08b9f80', 4, 'r18', 1798286465000, 1798286465000, 'ca15917c193d45078c8fe107bc3ee883', 3, '0,18,1', NULL);
INSERT INTO public.moves VALUES ('332eb5fcc13be08b9f80', 3, 'r17', 1798286465000, 1798286465000, 'ca15917c193d45078c8fe107bc3ee883', 2, '0,17,1', NULL);
INSERT INTO public.moves VALUES ('332eb5fcc13be08b9f80', 2, 'r13', 1798286465000, 1798286465000, 'ca15917c193d45078c8fe107bc3ee883', 1, '0,13,1', NULL);
INSERT INTO public.moves VALUES ('e750ea5f0ce41c2f5037', 2, 'r0', 1798286465000, 1798286465000, '', 0, '2,0,0', '1 r24 1798286463490 1798286463490
');
INSERT INTO public.moves VALUES ('16407115268270d861f9', 1, 'round', 1798286469000, 1798286469000, '', 0, '1,18,63b1d8fc7e3f', NULL);
INSERT INTO public.moves VALUES ('16407115268270d861f9', 2, 'r78', 1798286474000, 1798286474000, '2-8097013893fa47028e0ddf3534d5e6a4', 1, '0,78,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 1, 'round', 1798286469000, 1798286469000, '', 0, '1,18,63b1d8fc7e3f', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 72, 'r80', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 71, '1,8,1421040088000010015', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 71, 'r79', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 70, '0,79,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 70, 'r77', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 69, '0,77,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 69, 'r76', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 68, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 68, 'r75', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 67, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 67, 'r74', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 66, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 66, 'r72', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 65, '0,72,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 65, 'r71', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 64, '0,71,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 64, 'r70', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 63, '0,70,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 63, 'r69', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 62, '0,69,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 62, 'r67', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 61, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 61, 'r66', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 60, '0,66,703', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 60, 'r65', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 59, '0,65,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 59, 'r64', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 58, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 58, 'r63', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 57, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 57, 'r61', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 56, '0,61,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 56, 'r60', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 55, '0,60,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 55, 'r59', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 54, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 54, 'r58', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 53, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 53, 'r57', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 52, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 52, 'r56', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 51, '0,56,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 51, 'r55', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 50, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 50, 'r54', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 49, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 49, 'r53', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 48, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 48, 'r52', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 47, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 47, 'r50', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 46, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 46, 'r49', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 45, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 45, 'r48', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 44, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 44, 'r46', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 43, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 43, 'r45', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 42, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 42, 'r44', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 41, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 41, 'r43', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 40, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 40, 'r42', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 39, '0,42,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 39, 'r41', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 38, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 38, 'r40', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 37, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 37, 'r39', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 36, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 36, 'r38', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 35, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 35, 'r37', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 34, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 34, 'r36', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 33, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 33, 'r35', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 32, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 32, 'r34', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 31, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 31, 'r33', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 30, '0,33,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 30, 'r32', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 29, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 29, 'r31', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 28, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 28, 'r30', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 27, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 27, 'r29', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 26, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 26, 'r28', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 25, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 25, 'r27', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 24, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 24, 'r26', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 23, '0,26,c060301', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 23, 'r25', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 22, '0,25,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 22, 'r23', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 21, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 21, 'r22', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 20, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 20, 'r21', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 19, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 19, 'r20', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 18, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 18, 'r19', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 17, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 17, 'r18', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 16, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 16, 'r17', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 15, '0,17,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 15, 'r16', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 14, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 14, 'r15', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 13, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 13, 'r14', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 12, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 12, 'r13', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 11, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 11, 'r11', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 10, '0,11,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 10, 'r9', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 9, '0,9,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 9, 'r7', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 8, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 8, 'r6', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 7, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 7, 'r5', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 6, '0,5,f07', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 6, 'r4', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 5, '0,4,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 5, 'r3', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 4, '0,3,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 4, 'r2', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 3, '0,2,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 3, 'r1', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 2, '0,1,1', NULL);
INSERT INTO public.moves VALUES ('aaca730e1cd82390016a', 2, 'r0', 1798286474000, 1798286474000, '1-47597877534b4b229f587d4b8924cad8', 1, '0,0,1', NULL);
INSERT INTO public.moves VALUES ('16407115268270d861f9', 3, 'stop', 1798286474000, 1798286474000, '', 0, '1,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 1, 'round', 1798286478000, 1798286478000, '', 0, '1,0,1ecf67bfdfeffe7f', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 2, 'r76', 1798286483000, 1798286483000, '2-4b49b74c16394f968a41a120cbd7def6', 1, '0,76,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 73, 'r80', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 71, '1,7,2009240411000002001', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 72, 'r79', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 70, '0,79,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 71, 'r78', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 69, '0,78,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 70, 'r77', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 68, '0,77,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 69, 'r75', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 67, '0,75,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 68, 'r74', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 66, '0,74,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 67, 'r73', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 65, '0,73,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 66, 'r72', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 64, '0,72,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 65, 'r71', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 63, '0,71,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 64, 'r69', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 62, '0,69,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 63, 'r68', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 61, '0,68,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 62, 'r66', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 60, '0,66,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 61, 'r65', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 59, '0,65,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 60, 'r63', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 58, '0,63,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 59, 'r62', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 57, '0,62,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 58, 'r60', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 56, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 57, 'r59', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 55, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 56, 'r58', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 54, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 55, 'r57', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 53, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 54, 'r56', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 52, '0,56,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 53, 'r55', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 51, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 52, 'r54', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 50, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 51, 'r52', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 49, '0,52,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 50, 'r51', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 48, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 49, 'r50', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 47, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 48, 'r49', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 46, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 47, 'r48', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 45, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 46, 'r46', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 44, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 45, 'r45', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 43, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 44, 'r44', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 42, '0,44,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 43, 'r42', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 41, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 42, 'r41', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 40, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 41, 'r40', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 39, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 40, 'r39', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 38, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 39, 'r38', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 37, '0,38,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 38, 'r37', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 36, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 37, 'r36', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 35, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 36, 'r35', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 34, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 35, 'r34', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 33, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 34, 'r33', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 32, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 33, 'r32', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 31, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 32, 'r31', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 30, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 31, 'r30', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 29, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 30, 'r29', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 28, '0,29,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 29, 'r28', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 27, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 28, 'r27', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 26, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 27, 'r26', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 25, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 26, 'r25', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 24, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 25, 'r24', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 23, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 24, 'r23', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 22, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 23, 'r22', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 21, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 22, 'r21', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 20, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 21, 'r19', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 19, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 20, 'r18', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 18, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 19, 'r17', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 17, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 18, 'r16', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 16, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 17, 'r15', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 15, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 16, 'r14', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 14, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 15, 'r13', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 13, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 14, 'r12', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 12, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 13, 'r11', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 11, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 12, 'r10', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 10, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 11, 'r9', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 9, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 10, 'r8', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 8, '0,8,1', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 9, 'r6', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 7, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 8, 'r5', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 6, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 7, 'r4', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 5, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 6, 'r3', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 4, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 5, 'r2', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 3, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 4, 'r1', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 2, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('125394c263bc1cd03e54', 3, 'r0', 1798286483000, 1798286483000, '1-e3b8b184e5104686b0185573ca9609e9', 1, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('db7bfaf48191242638f7', 73, 'r80', 1798286483000, 1798286483000, '', 0, '2,0,0', '1 round 1798286478000 1798286478000
2 r76 1798286483000 1798286483000
3 r0 1798286483000 1798286483000
4 r1 1798286483000 1798286483000
5 r2 1798286483000 1798286483000
6 r3 1798286483000 1798286483000
7 r4 1798286483000 1798286483000
8 r5 1798286483000 1798286483000
9 r6 1798286483000 1798286483000
10 r8 1798286483000 1798286483000
11 r9 1798286483000 1798286483000
12 r10 1798286483000 1798286483000
13 r11 1798286483000 1798286483000
14 r12 1798286483000 1798286483000
15 r13 1798286483000 1798286483000
16 r14 1798286483000 1798286483000
17 r15 1798286483000 1798286483000
18 r16 1798286483000 1798286483000
19 r17 1798286483000 1798286483000
20 r18 1798286483000 1798286483000
21 r19 1798286483000 1798286483000
22 r21 1798286483000 1798286483000
23 r22 1798286483000 1798286483000
24 r23 1798286483000 1798286483000
25 r24 1798286483000 1798286483000
26 r25 1798286483000 1798286483000
27 r26 1798286483000 1798286483000
28 r27 1798286483000 1798286483000
29 r28 1798286483000 1798286483000
30 r29 1798286483000 1798286483000
31 r30 1798286483000 1798286483000
32 r31 1798286483000 1798286483000
33 r32 1798286483000 1798286483000
34 r33 1798286483000 1798286483000
35 r34 1798286483000 1798286483000
36 r35 1798286483000 1798286483000
37 r36 1798286483000 1798286483000
38 r37 1798286483000 1798286483000
39 r38 1798286483000 1798286483000
40 r39 1798286483000 1798286483000
41 r40 1798286483000 1798286483000
42 r41 1798286483000 1798286483000
43 r42 1798286483000 1798286483000
44 r44 1798286483000 1798286483000
45 r45 1798286483000 1798286483000
46 r46 1798286483000 1798286483000
47 r48 1798286483000 1798286483000
48 r49 1798286483000 1798286483000
49 r50 1798286483000 1798286483000
50 r51 1798286483000 1798286483000
51 r52 1798286483000 1798286483000
52 r54 1798286483000 1798286483000
53 r55 1798286483000 1798286483000
54 r56 1798286483000 1798286483000
55 r57 1798286483000 1798286483000
56 r58 1798286483000 1798286483000
57 r59 1798286483000 1798286483000
58 r60 1798286483000 1798286483000
59 r62 1798286483000 1798286483000
60 r63 1798286483000 1798286483000
61 r65 1798286483000 1798286483000
62 r66 1798286483000 1798286483000
63 r68 1798286483000 1798286483000
64 r69 1798286483000 1798286483000
65 r71 1798286483000 1798286483000
66 r72 1798286483000 1798286483000
67 r73 1798286483000 1798286483000
68 r74 1798286483000 1798286483000
69 r75 1798286483000 1798286483000
70 r77 1798286483000 1798286483000
71 r78 1798286483000 1798286483000
72 r79 1798286483000 1798286483000
');
INSERT INTO public.moves VALUES ('e9c3911f94db359f423c', 73, 'r80', 1798286483000, 1798286483000, '', 0, '2,0,0', '1 round 1798286478000 1798286478000
2 r76 1798286483000 1798286483000
3 r0 1798286483000 1798286483000
4 r1 1798286483000 1798286483000
5 r2 1798286483000 1798286483000
6 r3 1798286483000 1798286483000
7 r4 1798286483000 1798286483000
8 r5 1798286483000 1798286483000
9 r6 1798286483000 1798286483000
10 r8 1798286483000 1798286483000
11 r9 1798286483000 1798286483000
12 r10 1798286483000 1798286483000
13 r11 1798286483000 1798286483000
14 r12 1798286483000 1798286483000
15 r13 1798286483000 1798286483000
16 r14 1798286483000 1798286483000
17 r15 1798286483000 1798286483000
18 r16 1798286483000 1798286483000
19 r17 1798286483000 1798286483000
20 r18 1798286483000 1798286483000
21 r19 1798286483000 1798286483000
22 r21 1798286483000 1798286483000
23 r22 1798286483000 1798286483000
24 r23 1798286483000 1798286483000
25 r24 1798286483000 1798286483000
26 r25 1798286483000 1798286483000
27 r26 1798286483000 1798286483000
28 r27 1798286483000 1798286483000
29 r28 1798286483000 1798286483000
30 r29 1798286483000 1798286483000
31 r30 1798286483000 1798286483000
32 r31 1798286483000 1798286483000
33 r32 1798286483000 1798286483000
34 r33 1798286483000 1798286483000
35 r34 1798286483000 1798286483000
36 r35 1798286483000 1798286483000
37 r36 1798286483000 1798286483000
38 r37 1798286483000 1798286483000
39 r38 1798286483000 1798286483000
40 r39 1798286483000 1798286483000
41 r40 1798286483000 1798286483000
42 r41 1798286483000 1798286483000
43 r42 1798286483000 1798286483000
44 r44 1798286483000 1798286483000
45 r45 1798286483000 1798286483000
46 r46 1798286483000 1798286483000
47 r48 1798286483000 1798286483000
48 r49 1798286483000 1798286483000
49 r50 1798286483000 1798286483000
50 r51 1798286483000 1798286483000
51 r52 1798286483000 1798286483000
52 r54 1798286483000 1798286483000
53 r55 1798286483000 1798286483000
54 r56 1798286483000 1798286483000
55 r57 1798286483000 1798286483000
56 r58 1798286483000 1798286483000
57 r59 1798286483000 1798286483000
58 r60 1798286483000 1798286483000
59 r62 1798286483000 1798286483000
60 r63 1798286483000 1798286483000
61 r65 1798286483000 1798286483000
62 r66 1798286483000 1798286483000
63 r68 1798286483000 1798286483000
64 r69 1798286483000 1798286483000
65 r71 1798286483000 1798286483000
66 r72 1798286483000 1798286483000
67 r73 1798286483000 1798286483000
68 r74 1798286483000 1798286483000
69 r75 1798286483000 1798286483000
70 r77 1798286483000 1798286483000
71 r78 1798286483000 1798286483000
72 r79 1798286483000 1798286483000
');
INSERT INTO public.moves VALUES ('b18b7f848cad96400bf1', 1, 'r0', 1798286483000, 1798286483000, 'a48586b48c1645f690fc789a5eeb3584', 1, '1,0,30003', NULL);
INSERT INTO public.moves VALUES ('e1f2497b254cb3547e67', 1, 'r0', 1798286483000, 1798286483000, 'aa2e902cb761488c82e4fd3536aa46d4', 1, '1,0,30003', NULL);
INSERT INTO public.players VALUES ('d489e5c9d530bdafe6bab10dae437519', 'First');
INSERT INTO public.players VALUES ('d1c510f649e2ea6406f5f6f681720138', 'Second');
INSERT INTO public.practice VALUES ('d1c510f649e2ea6406f5f6f681720138', 'mistakes', 0, 0, 0, true);
INSERT INTO public.practice VALUES ('d489e5c9d530bdafe6bab10dae437519', 'lesson:numbers', 1, 1, 0, false);
INSERT INTO public.results VALUES (1, '76027dde05e7215562c8', 'd489e5c9d530bdafe6bab10dae437519', '5x5/2', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 2500, false, 1798286444000, '{"kind":"given","before":null,"won":true,"at_once":false,"assisted":false,"time_ms":2500,"table_ms":2500,"three_bv":2,"solved":2,"clicks":2,"turn":2,"ended_at":1798286444000}', true, '');
INSERT INTO public.results VALUES (2, '8636d5bcf228eb3a29ba', 'd1c510f649e2ea6406f5f6f681720138', '5x5/2', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 4611686018427387903, false, 1798286445000, '{"kind":"given","before":null,"won":false,"at_once":false,"assisted":false,"time_ms":1000,"table_ms":1000,"three_bv":2,"solved":1,"clicks":2,"turn":2,"ended_at":1798286445000}', false, '');
INSERT INTO public.results VALUES (3, '7cc485a26169a936714a', 'd489e5c9d530bdafe6bab10dae437519', '9x9/10', true, NULL, 'dc1c4b554c938b3f5d8dd116124efae0', 20000, true, 1798286465000, '{"kind":"random","before":[0,0,0,0,null,null],"won":true,"at_once":false,"assisted":false,"time_ms":20000,"table_ms":20000,"three_bv":5,"solved":5,"clicks":65,"turn":65,"ended_at":1798286465000}', true, 'hard');
INSERT INTO public.results VALUES (4, 'e750ea5f0ce41c2f5037', 'd489e5c9d530bdafe6bab10dae437519', '5x5/2', false, NULL, '8a398e2be130b9461345e67bc33372c7', NULL, false, 1798286465000, '{"kind":"upload","before":null,"won":false,"at_once":false,"assisted":false,"time_ms":1510,"table_ms":1510,"three_bv":2,"solved":1,"clicks":2,"turn":2,"ended_at":1798286465000}', false, '');
INSERT INTO public.results VALUES (5, 'aaca730e1cd82390016a', 'd489e5c9d530bdafe6bab10dae437519', '9x9/10', true, NULL, '65809cdb8822d74c8e672ca975d14ac8', NULL, false, 1798286474000, '{"kind":"race","before":null,"won":true,"at_once":false,"assisted":false,"time_ms":5000,"table_ms":5000,"three_bv":18,"solved":18,"clicks":71,"turn":72,"ended_at":1798286474000}', true, 'medium');
INSERT INTO public.results VALUES (6, '16407115268270d861f9', 'd1c510f649e2ea6406f5f6f681720138', '9x9/10', true, NULL, '65809cdb8822d74c8e672ca975d14ac8', NULL, false, 1798286474000, '{"kind":"race","before":null,"won":false,"at_once":false,"assisted":false,"time_ms":15000,"table_ms":15000,"three_bv":18,"solved":1,"clicks":1,"turn":3,"ended_at":1798286474000}', false, 'medium');
INSERT INTO public.results VALUES (7, 'db7bfaf48191242638f7', 'd489e5c9d530bdafe6bab10dae437519', '9x9/10', true, NULL, '558e6ed94d8bba5a77b98babe8879124', NULL, false, 1798286483000, '{"kind":"co-op","before":null,"won":true,"at_once":false,"assisted":false,"time_ms":15000,"table_ms":15000,"three_bv":22,"solved":22,"clicks":72,"turn":73,"ended_at":1798286483000}', true, 'medium');
INSERT INTO public.results VALUES (8, 'e9c3911f94db359f423c', 'd1c510f649e2ea6406f5f6f681720138', '9x9/10', true, NULL, '558e6ed94d8bba5a77b98babe8879124', NULL, false, 1798286483000, '{"kind":"co-op","before":null,"won":true,"at_once":false,"assisted":false,"time_ms":15000,"table_ms":15000,"three_bv":22,"solved":22,"clicks":72,"turn":73,"ended_at":1798286483000}', true, 'medium');
INSERT INTO public.reviews VALUES ('8636d5bcf228eb3a29ba', 2, 0, 'proved-mine', 2, '{"is_complete":true,"moments":[{"turn":2,"time_ms":1000,"verdict":"proved-mine","tried":[0],"risk":1.0,"better":1,"better_risk":0.0,"think_ms":1000,"facts":{"kind":"proved-mine","width":5,"total_mines":2,"exact":true,"settled":0,"proof":[{"rule":"one-clue","clues":[{"at":3,"need":1,"cells":[2]}],"safe":[],"mines":[2],"premises":[]},{"rule":"one-clue","clues":[{"at":7,"need":0,"cells":[1]}],"safe":[1],"mines":[],"premises":[2]},{"rule":"one-clue","clues":[{"at":5,"need":1,"cells":[0]}],"safe":[],"mines":[0],"premises":[1]}],"numbers":[[3,1],[7,1],[5,1]],"hit":{"cell":0,"chance":1.0},"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false}}],"idle_clicks":0,"counts":{"proved-mine":1,"needless-guess":0,"forced-guess":0,"undecided":0,"long-think":0},"survival":1.0,"fatal":"proved-mine"}');
INSERT INTO public.reviews VALUES ('e750ea5f0ce41c2f5037', 2, 0, 'proved-mine', 2, '{"is_complete":true,"moments":[{"turn":2,"time_ms":1510,"verdict":"proved-mine","tried":[0],"risk":1.0,"better":1,"better_risk":0.0,"think_ms":1510,"facts":{"kind":"proved-mine","width":5,"total_mines":2,"exact":true,"settled":0,"proof":[{"rule":"one-clue","clues":[{"at":3,"need":1,"cells":[2]}],"safe":[],"mines":[2],"premises":[]},{"rule":"one-clue","clues":[{"at":7,"need":0,"cells":[1]}],"safe":[1],"mines":[],"premises":[2]},{"rule":"one-clue","clues":[{"at":5,"need":1,"cells":[0]}],"safe":[],"mines":[0],"premises":[1]}],"numbers":[[3,1],[7,1],[5,1]],"hit":{"cell":0,"chance":1.0},"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false}}],"idle_clicks":0,"counts":{"proved-mine":1,"needless-guess":0,"forced-guess":0,"undecided":0,"long-think":0},"survival":1.0,"fatal":"proved-mine"}');
INSERT INTO public.rooms VALUES ('84956215', 'race', 'd489e5c9d530bdafe6bab10dae437519', 1798286465000, false, 5, 1);
INSERT INTO public.rooms VALUES ('02937751', 'co-op', 'd489e5c9d530bdafe6bab10dae437519', 1798286474000, false, 5, 1);
INSERT INTO public.rounds VALUES ('84956215', 1, 'b70188430ea5e38649344fb40470917e', '9,9,42104008800001001500,40', 'medium', 1798286469000, 1798286474000, true);
INSERT INTO public.rounds VALUES ('02937751', 1, '1e79c876e3fe097ff7af219d47cc1f9d', '9,9,10492020880000100080,40', 'medium', 1798286478000, 1798286483000, true);
INSERT INTO public.seats VALUES ('84956215', 'd489e5c9d530bdafe6bab10dae437519', 1, 'taken');
INSERT INTO public.seats VALUES ('84956215', 'd1c510f649e2ea6406f5f6f681720138', 2, 'taken');
INSERT INTO public.seats VALUES ('02937751', 'd489e5c9d530bdafe6bab10dae437519', 1, 'taken');
INSERT INTO public.seats VALUES ('02937751', 'd1c510f649e2ea6406f5f6f681720138', 2, 'taken');
INSERT INTO public.server VALUES ('secret_key', '124b94bf308516060458691b3152f410d9093e37c8bc091c0e4d05e015c01fb0');
INSERT INTO public.tallies VALUES ('d489e5c9d530bdafe6bab10dae437519', '9x9/10', true, 'hard', 1, 1, 1, 1, 20000, 0.25);
SELECT pg_catalog.setval('public.answers_id_seq', 1, true);
SELECT pg_catalog.setval('public.results_id_seq', 8, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.aliases
    ADD CONSTRAINT aliases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_game_key UNIQUE (game);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_pkey PRIMARY KEY (game, turn);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game, number);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practice
    ADD CONSTRAINT practice_pkey PRIMARY KEY (player, topic);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_key UNIQUE (game);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_id_key UNIQUE (id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (room, number);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (room, player);
ALTER TABLE ONLY public.server
    ADD CONSTRAINT server_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (player, size, no_guess, difficulty);
CREATE INDEX aliases_by_player ON public.aliases USING btree (player);
CREATE INDEX answers_by_game ON public.answers USING btree (game);
CREATE UNIQUE INDEX answers_once ON public.answers USING btree (challenge, game);
CREATE INDEX challenges_by_player ON public.challenges USING btree (player, made_at);
CREATE INDEX games_by_player ON public.games USING btree (player, mines_key);
CREATE UNIQUE INDEX games_first ON public.games USING btree (player, mines_key) WHERE is_first;
CREATE INDEX games_of_round ON public.games USING btree (round) WHERE (round IS NOT NULL);
CREATE INDEX games_unfinished ON public.games USING btree (player) WHERE is_unfinished;
CREATE INDEX keys_by_player ON public.keys USING btree (player);
CREATE INDEX mistakes_by_player ON public.mistakes USING btree (player, tries);
CREATE INDEX results_chart ON public.results USING btree (player, size, no_guess, difficulty, can_be_record, id);
CREATE INDEX results_daily ON public.results USING btree (player, day);
CREATE INDEX results_history ON public.results USING btree (player, id);
CREATE INDEX results_level ON public.results USING btree (player, size, no_guess, difficulty, id);
CREATE INDEX results_outcome ON public.results USING btree (player, won, id);
CREATE INDEX results_own_row ON public.results USING btree (player, board_key);
CREATE INDEX results_table ON public.results USING btree (board_key, table_order);
CREATE INDEX rooms_by_host ON public.rooms USING btree (host);
CREATE INDEX seats_by_player ON public.seats USING btree (player);
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_challenge_fkey FOREIGN KEY (challenge) REFERENCES public.challenges(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;
