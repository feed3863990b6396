--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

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

--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: aliases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.aliases (
    id text NOT NULL,
    player text NOT NULL
);


--
-- Name: answers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.answers (
    id integer NOT NULL,
    challenge text NOT NULL,
    game text NOT NULL,
    is_told boolean DEFAULT false NOT NULL
);


--
-- Name: answers_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.answers_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: answers_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.answers_id_seq OWNED BY public.answers.id;


--
-- Name: bests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bests (
    player text NOT NULL,
    size text NOT NULL,
    no_guess boolean NOT NULL,
    strict boolean NOT NULL,
    week integer NOT NULL,
    game text NOT NULL,
    time_ms bigint NOT NULL,
    is_listed boolean NOT NULL
);


--
-- Name: blocked_names; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blocked_names (
    key text NOT NULL,
    name text NOT NULL
);


--
-- Name: challenges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.challenges (
    id text NOT NULL,
    game text NOT NULL,
    player text NOT NULL,
    made_at bigint NOT NULL,
    pace text NOT NULL
);


--
-- Name: dailies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.dailies (
    day date NOT NULL,
    layout text NOT NULL
);


--
-- Name: duels; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.duels (
    id integer NOT NULL,
    game text NOT NULL,
    player text NOT NULL,
    layout text NOT NULL,
    starts_at bigint NOT NULL,
    opponent_game text,
    opponent_rating double precision NOT NULL,
    opponent_pace text NOT NULL,
    score double precision NOT NULL,
    is_rated boolean NOT NULL,
    pace text,
    strength double precision,
    rating_before double precision NOT NULL,
    deviation_before double precision NOT NULL
);


--
-- Name: duels_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.duels_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: duels_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.duels_id_seq OWNED BY public.duels.id;


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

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
    round text,
    mode text DEFAULT ''::text NOT NULL,
    origin text DEFAULT ''::text NOT NULL,
    hint text,
    contributions text,
    strict boolean DEFAULT false NOT NULL,
    dismissed_at integer DEFAULT 0 NOT NULL,
    closes_at bigint
);


--
-- Name: keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.keys (
    hash text NOT NULL,
    player text NOT NULL,
    expires_at bigint
);


--
-- Name: mistakes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mistakes (
    game text NOT NULL,
    turn integer NOT NULL,
    player text NOT NULL,
    tries integer NOT NULL
);


--
-- Name: moves; Type: TABLE; Schema: public; Owner: -
--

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


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    is_listed boolean DEFAULT false NOT NULL
);


--
-- Name: practice; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.practice (
    player text NOT NULL,
    topic text NOT NULL,
    solved integer NOT NULL,
    clean integer NOT NULL,
    time_ms integer NOT NULL,
    has_slipped boolean NOT NULL,
    in_set integer DEFAULT 0 NOT NULL,
    is_set_over boolean DEFAULT false NOT NULL
);


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    player text NOT NULL,
    value double precision NOT NULL,
    deviation double precision NOT NULL
);


--
-- Name: results; Type: TABLE; Schema: public; Owner: -
--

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
    difficulty text DEFAULT ''::text NOT NULL,
    kind text DEFAULT ''::text NOT NULL,
    strict boolean DEFAULT false NOT NULL,
    is_hidden boolean DEFAULT false NOT NULL,
    best_ms bigint,
    shows_name boolean DEFAULT false NOT NULL
);


--
-- Name: results_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.results_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: results_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.results_id_seq OWNED BY public.results.id;


--
-- Name: reviews; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reviews (
    game text NOT NULL,
    reached integer NOT NULL,
    needless integer,
    fatal text,
    zini integer,
    facts text NOT NULL
);


--
-- Name: rooms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rooms (
    code text NOT NULL,
    kind text NOT NULL,
    host text NOT NULL,
    host_seen_at bigint NOT NULL,
    is_closed boolean NOT NULL,
    version integer NOT NULL,
    round integer NOT NULL,
    is_locked boolean DEFAULT false NOT NULL
);


--
-- Name: rounds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rounds (
    room text NOT NULL,
    number integer NOT NULL,
    id text NOT NULL,
    layout text NOT NULL,
    difficulty text NOT NULL,
    starts_at bigint NOT NULL,
    ends_at bigint NOT NULL,
    is_settled boolean NOT NULL,
    minutes integer DEFAULT 60 NOT NULL,
    places text,
    is_self_paced boolean DEFAULT false NOT NULL
);


--
-- Name: seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seats (
    room text NOT NULL,
    number integer NOT NULL,
    player text NOT NULL,
    state text NOT NULL,
    name text NOT NULL,
    code text DEFAULT ''::text NOT NULL
);


--
-- Name: server; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.server (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: tallies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tallies (
    player text NOT NULL,
    size text NOT NULL,
    no_guess boolean NOT NULL,
    difficulty text NOT NULL,
    strict boolean NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    streak integer NOT NULL,
    best_streak integer NOT NULL,
    best_time_ms bigint,
    best_speed double precision
);


--
-- Name: tries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tries (
    player text NOT NULL,
    puzzle text NOT NULL,
    line text NOT NULL,
    game text NOT NULL,
    is_rated boolean NOT NULL,
    is_solved boolean,
    at bigint NOT NULL,
    rating_before double precision,
    deviation_before double precision
);


--
-- Name: answers id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.answers ALTER COLUMN id SET DEFAULT nextval('public.answers_id_seq'::regclass);


--
-- Name: duels id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duels ALTER COLUMN id SET DEFAULT nextval('public.duels_id_seq'::regclass);


--
-- Name: results id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results ALTER COLUMN id SET DEFAULT nextval('public.results_id_seq'::regclass);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES ('0014');


--
-- Data for Name: aliases; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: answers; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: bests; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.bests VALUES ('44d4bf29d7d02bca973b5a449744cc57', '9x9/10', true, false, 0, 'c8b1f733e8931c14a547', 20000, true);
INSERT INTO public.bests VALUES ('44d4bf29d7d02bca973b5a449744cc57', '9x9/10', true, false, 2974, 'c8b1f733e8931c14a547', 20000, true);


--
-- Data for Name: blocked_names; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: challenges; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.challenges VALUES ('b1e89d41b932', '390f258ec3116af8853a', '44d4bf29d7d02bca973b5a449744cc57', 1798804860000, '[[0,0],[0,41],[20000,42],[20000,56],[20000,57],[20000,58],[20000,59],[20000,60],[20000,61],[20000,62],[20000,63],[20000,64],[20000,69],[20000,70],[20000,71],[20000,72],[20000,73],[20000,79],[20000,80],[20000,81],[20000,82],[20000,83],[20000,84],[20000,85],[20000,86],[20000,87],[20000,88],[20000,89],[20000,90],[20000,99],[20000,100]]');
INSERT INTO public.challenges VALUES ('a95788ff2725', 'ee58e626e361019fdd81', 'b1d0d0d63e4ce27f57b30812e460021d', 1798805583000, '[[0,0],[0,64]]');


--
-- Data for Name: dailies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.dailies VALUES ('2027-01-01', '16,16,82000000080b8020100080600004003300009861c826800481508000006000a0,136');


--
-- Data for Name: duels; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.duels VALUES (1, 'de379565bc6dd5a24965', '44d4bf29d7d02bca973b5a449744cc57', '10,10,c0012a410a0040029080a0001,55', 1798804863000, NULL, 997.3679963478207, '[[0,14,0],[3071,15,0],[4051,17,0],[5746,37,0],[7955,39,0],[8726,40,0],[9713,41,0],[10346,42,0],[11720,43,0],[13481,48,0],[14805,50,0],[16144,51,0],[16655,52,0],[17485,53,0],[18514,54,0],[19478,56,0],[20695,57,0],[21683,58,0],[23565,59,0],[25887,60,0],[27846,62,0],[29290,63,0],[30935,64,0],[32032,65,0],[33323,67,0],[34970,68,0],[36120,69,0],[37505,75,0],[39133,76,0],[46645,78,0],[48118,79,0],[52584,80,0],[53878,81,0],[56007,82,0],[56931,84,0],[58353,85,0],[59899,86,0],[65335,87,0],[66609,90,0],[69815,91,0],[72679,92,0],[74055,93,0],[76074,95,0],[77113,96,0],[78248,97,0],[81012,98,0],[82537,100,0]]', 1, true, '[[0,0,0],[0,14,1],[10000,14,2],[30000,15,3],[30000,17,4],[30000,18,5],[30000,19,6],[30000,20,7],[30000,21,8],[30000,23,9],[30000,24,10],[30000,25,11],[30000,26,12],[30000,28,13],[30000,29,14],[30000,35,15],[30000,36,16],[30000,37,17],[30000,39,18],[30000,40,19],[30000,41,20],[30000,57,21],[30000,58,22],[30000,59,23],[30000,60,24],[30000,62,25],[30000,63,26],[30000,64,27],[30000,65,28],[30000,67,29],[30000,68,30],[30000,71,31],[30000,73,32],[30000,74,33],[30000,75,34],[30000,76,35],[30000,78,36],[30000,79,37],[30000,80,38],[30000,81,39],[30000,84,40],[30000,85,41],[30000,86,42],[30000,87,43],[30000,89,44],[30000,90,45],[30000,91,46],[30000,92,47],[30000,93,48],[30000,95,49],[30000,96,50],[30000,97,51],[30000,98,52],[30000,100,53]]', 1792.8052367970972, 1000, 500);


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.games VALUES ('c8b1f733e8931c14a547', '44d4bf29d7d02bca973b5a449744cc57', true, NULL, 'b8410d40905a001a9b23ce88f9fb1e45', 16, 1798804820000, '{"size":[9,9,10],"layout":"9,9,120035100000000900020,40","rules":"classic","own":[20000,1798804820000],"table":[20000,1798804820000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":20000,\"table_ms\":20000,\"three_bv\":16,\"solved\":16,\"clicks\":16,\"turn\":16,\"ended_at\":1798804820000}","shows_odds":false,"turns":16,"hit":"0","opened":"dffcaeffffffff6fffdf","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":73,"clicks":16,"undoable":15,"layings":0,"failures":0}', false, false, 'hard', NULL, NULL, 'solo', 'random', NULL, NULL, false, 0, NULL);
INSERT INTO public.games VALUES ('390f258ec3116af8853a', '44d4bf29d7d02bca973b5a449744cc57', true, '2027-01-01', 'bc9e0d5c868ba99770eb99f552272e48', 80, 1798804860000, '{"size":[16,16,40],"layout":"16,16,82000000080b8020100080600004003300009861c826800481508000006000a0,136","rules":"classic","own":[20000,1798804860000],"table":[20000,1798804860000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":20000,\"table_ms\":20000,\"three_bv\":46,\"solved\":46,\"clicks\":80,\"turn\":80,\"ended_at\":1798804860000}","shows_odds":false,"turns":80,"hit":"0","opened":"7dfffffff7f47fdfefff7f9ffffbffccffff679e37d97ffb7eaf7fffff9fff5f","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":112,"clicks":80,"undoable":54,"layings":0,"failures":0}', true, false, '', NULL, NULL, 'daily', 'given', NULL, NULL, false, 0, 1798891200000);
INSERT INTO public.games VALUES ('15dcae39ded1e6327cb1', '44d4bf29d7d02bca973b5a449744cc57', false, NULL, 'c516a3b7c7e864ac9589ba0b1d4fcccb', 2, 1798805583000, '{"size":[5,5,2],"layout":"5,5,a,","rules":"classic","own":[0,1798805583000],"table":[0,1798805583000],"first_ending":"{\"won\":false,\"at_once\":false,\"assisted\":false,\"time_ms\":0,\"table_ms\":0,\"three_bv\":4,\"solved\":1,\"clicks\":2,\"turn\":2,\"ended_at\":1798805583000}","shows_odds":false,"turns":2,"hit":"0","opened":"1ffffe0","flagged":"0","questioned":"0","exploded":"2","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":1,"clicks":2,"undoable":1,"layings":0,"failures":0}', true, false, '', NULL, NULL, 'solo', 'given', NULL, NULL, false, 0, NULL);
INSERT INTO public.games VALUES ('fecaa5cd2ce9d5201e62', '44d4bf29d7d02bca973b5a449744cc57', false, NULL, NULL, 13, 1798805583000, '{"size":[6,5,9],"layout":"6,5,12804496,","rules":"classic","own":[0,1798805583000],"table":[0,1798805583000],"first_ending":null,"shows_odds":false,"turns":13,"hit":"0","opened":"6c3161","flagged":"82","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":null,"clicks":12,"undoable":11,"layings":0,"failures":1}', false, true, '', '{"topic":"chains 1415 .F*#*./.F.#*#/..*###/..#..*/#*o#*#","number":0,"opened":0,"source":null,"goal":[],"prompt":null}', NULL, 'puzzle', 'other', '{"kind":"needless-guess","width":6,"total_mines":9,"exact":true,"proof":[],"numbers":[],"hit":{"cell":28,"chance":0.25},"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"stop":"opening","is_nudge":false,"needs_count":false,"is_withheld":true,"is_one_enough":false}', NULL, false, 0, NULL);
INSERT INTO public.games VALUES ('12488df8cc2c1cd91e98', '44d4bf29d7d02bca973b5a449744cc57', true, NULL, '6b977076d89704a1f15ece0075b93eb0', 61, 1798804840000, '{"size":[16,16,40],"layout":"16,16,18290888000c00140000100120201010000013102291010001214114a0030800,136","rules":"classic","own":[20000,1798804840000],"table":[20000,1798804840000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":20000,\"table_ms\":20000,\"three_bv\":43,\"solved\":43,\"clicks\":61,\"turn\":61,\"ended_at\":1798804840000}","shows_odds":false,"turns":61,"hit":"0","opened":"e7d6f777fff3ffebffffeffedfdfefefffffecefdd6efefffedebeeb5ffcf7ff","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":241,"clicks":61,"undoable":51,"layings":0,"failures":0}', false, false, '', NULL, NULL, 'offline', 'other', NULL, NULL, false, 0, NULL);
INSERT INTO public.games VALUES ('9d24697c0ecc07e49353', '44d4bf29d7d02bca973b5a449744cc57', false, NULL, NULL, 2, 1798805583000, '{"size":[5,5,2],"layout":"5,5,a,","rules":"classic","own":[0,1798805583000],"table":[0,1798805583000],"first_ending":null,"shows_odds":false,"turns":2,"hit":"0","opened":"1ffffe0","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":true,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":10,"clicks":1,"undoable":0,"layings":0,"failures":0}', false, true, '', '{"topic":"mistakes","number":0,"opened":20,"source":["15dcae39ded1e6327cb1",2],"goal":[0,2,4],"prompt":"{\"kind\":\"safe\",\"width\":5,\"total_mines\":2,\"exact\":true,\"proof\":[],\"numbers\":[[6,1],[7,2],[8,1]],\"hit\":{\"cell\":1,\"chance\":1.0},\"was_unlucky\":false,\"in_hindsight\":false,\"is_proof_too_long\":false,\"is_nudge\":true,\"needs_count\":false,\"is_withheld\":false,\"is_one_enough\":false}"}', NULL, 'practice', 'other', '{"kind":"safe","width":5,"total_mines":2,"exact":true,"settled":0,"proof":[{"rule":"two-clues","clues":[{"at":6,"need":1,"cells":[0,1,2]},{"at":7,"need":2,"cells":[1,2,3]},{"at":8,"need":1,"cells":[2,3,4]}],"safe":[0,2,4],"mines":[1,3],"premises":[],"pattern":"1-2-1"}],"numbers":[[6,1],[7,2],[8,1]],"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"is_nudge":false,"needs_count":false,"is_withheld":false,"is_one_enough":true}', NULL, false, 0, NULL);
INSERT INTO public.games VALUES ('de379565bc6dd5a24965', '44d4bf29d7d02bca973b5a449744cc57', true, NULL, '51b7d36fb454227e8524a63e172b0d52', 64, 1798804883000, '{"size":[10,10,18],"layout":"10,10,c0012a410a0040029080a0001,55","rules":"mines-cost-time","own":[20000,1798804883000],"table":[20000,1798804883000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":30000,\"table_ms\":30000,\"three_bv\":37,\"solved\":37,\"clicks\":63,\"turn\":64,\"ended_at\":1798804883000}","shows_odds":false,"turns":64,"hit":"8000000000000000000000000","opened":"3ffed5bef5ffbffd6f7f5fffe","flagged":"8000000000000000000000000","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":89,"clicks":63,"undoable":52,"layings":0,"failures":0}', false, false, 'medium', NULL, NULL, 'duel', 'other', NULL, NULL, false, 0, NULL);
INSERT INTO public.games VALUES ('ee58e626e361019fdd81', 'b1d0d0d63e4ce27f57b30812e460021d', false, NULL, '35fcb3c44d39f7c6a50eed8d93bf9a0a', 2, 1798805583000, '{"size":[9,9,10],"layout":"9,9,100980420802010200000,40","rules":"classic","own":[0,1798805583000],"table":[0,1798805583000],"first_ending":"{\"won\":false,\"at_once\":false,\"assisted\":false,\"time_ms\":0,\"table_ms\":0,\"three_bv\":13,\"solved\":1,\"clicks\":2,\"turn\":2,\"ended_at\":1798805583000}","shows_odds":false,"turns":2,"hit":"0","opened":"381f1f8fc7dfffff","flagged":"0","questioned":"0","exploded":"100000000000000000000","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":80,"clicks":2,"undoable":1,"layings":0,"failures":0}', true, false, '', NULL, NULL, 'solo', 'given', NULL, NULL, false, 0, NULL);
INSERT INTO public.games VALUES ('150ca02bab1a453ec0e5', 'b1d0d0d63e4ce27f57b30812e460021d', true, NULL, '35fcb3c44d39f7c6a50eed8d93bf9a0a', 2, 1798805587000, '{"size":[9,9,10],"layout":"9,9,100980420802010200000,40","rules":"mines-cost-time","own":[0,1798805587000],"table":[0,1798805587000],"first_ending":"{\"won\":false,\"at_once\":false,\"assisted\":false,\"time_ms\":0,\"table_ms\":0,\"three_bv\":13,\"solved\":1,\"clicks\":0,\"turn\":2,\"ended_at\":1798805587000}","shows_odds":false,"turns":2,"hit":"0","opened":"381f1f8fc7dfffff","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":true,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":40,"clicks":0,"undoable":0,"layings":0,"failures":0}', false, false, '', NULL, '9c1f286d5e2a40840552711fa4d65e2a', 'race', 'other', NULL, NULL, false, 0, NULL);
INSERT INTO public.games VALUES ('1c014283c61a3be6513c', '44d4bf29d7d02bca973b5a449744cc57', true, NULL, '35fcb3c44d39f7c6a50eed8d93bf9a0a', 3, 1798805587000, '{"size":[9,9,10],"layout":"9,9,100980420802010200000,40","rules":"mines-cost-time","own":[0,1798805587000],"table":[0,1798805587000],"first_ending":"{\"won\":false,\"at_once\":false,\"assisted\":false,\"time_ms\":10000,\"table_ms\":10000,\"three_bv\":13,\"solved\":1,\"clicks\":1,\"turn\":3,\"ended_at\":1798805587000}","shows_odds":false,"turns":3,"hit":"100000000000000000000","opened":"381f1f8fc7dfffff","flagged":"100000000000000000000","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":true,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":80,"clicks":1,"undoable":1,"layings":0,"failures":0}', false, false, '', NULL, '9c1f286d5e2a40840552711fa4d65e2a', 'race', 'other', NULL, NULL, false, 0, NULL);
INSERT INTO public.games VALUES ('bab54a04737a66e3d8ba', '44d4bf29d7d02bca973b5a449744cc57', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 2, 1798805590000, '{"size":[5,5,2],"layout":"5,5,5,","rules":"classic","own":[3000,1798805590000],"table":[3000,1798805590000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":3000,\"table_ms\":3000,\"three_bv\":2,\"solved\":2,\"clicks\":2,\"turn\":2,\"ended_at\":1798805590000}","shows_odds":false,"turns":2,"hit":"0","opened":"1fffffa","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":1,"clicks":2,"undoable":1,"layings":0,"failures":0}', true, false, '', NULL, NULL, 'solo', 'given', NULL, NULL, false, 0, NULL);
INSERT INTO public.games VALUES ('cdb60c024dca90daf1b5', 'b1d0d0d63e4ce27f57b30812e460021d', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 2, 1798805593000, '{"size":[5,5,2],"layout":"5,5,5,","rules":"classic","own":[3000,1798805593000],"table":[3000,1798805593000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":3000,\"table_ms\":3000,\"three_bv\":2,\"solved\":2,\"clicks\":2,\"turn\":2,\"ended_at\":1798805593000}","shows_odds":false,"turns":2,"hit":"0","opened":"1fffffa","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":1,"clicks":2,"undoable":1,"layings":0,"failures":0}', true, false, '', NULL, NULL, 'solo', 'given', NULL, NULL, false, 0, NULL);
INSERT INTO public.games VALUES ('7c8118c4c782f980ad10', '44d4bf29d7d02bca973b5a449744cc57', false, NULL, 'fedfccccf9896e8e3ad5b87c84be6c76', 2, 1798805593000, '{"size":[16,16,40],"layout":"16,16,502008580824804000880081100010401a04100c00302810021200820006012,40","rules":"classic","own":[0,1798805593000],"table":[0,1798805593000],"first_ending":null,"shows_odds":false,"turns":2,"hit":"0","opened":"780778077807f80ff00ff00ef03ef03e003e003e003c003fc01fe01fe01fe0","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":true,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":40,"clicks":1,"undoable":0,"layings":0,"failures":0}', false, true, '', NULL, NULL, 'solo', 'random', '{"kind":"safe","width":16,"total_mines":40,"exact":true,"settled":72,"proof":[{"rule":"one-clue","clues":[{"at":58,"need":1,"cells":[73]}],"safe":[],"mines":[73],"premises":[]},{"rule":"one-clue","clues":[{"at":57,"need":0,"cells":[72]}],"safe":[72],"mines":[],"premises":[73]}],"numbers":[[58,1],[57,1]],"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"is_nudge":false,"needs_count":false,"is_withheld":false,"is_one_enough":false}', NULL, false, 0, NULL);
INSERT INTO public.games VALUES ('9fb6952d21647f7e6832', 'b1d0d0d63e4ce27f57b30812e460021d', false, NULL, '96131de9a39509a0a146b42ce1f910ee', 2, 1798805593000, '{"size":[16,16,40],"layout":"16,16,2104c15008810004280d2a00c00020c42a080000010020300004006880200000,40","rules":"classic","own":[0,1798805593000],"table":[0,1798805593000],"first_ending":null,"shows_odds":false,"turns":2,"hit":"0","opened":"1e001e001f807f807f807fc07fc0","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":true,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":40,"clicks":1,"undoable":0,"layings":0,"failures":0}', false, true, '', NULL, NULL, 'solo', 'random', '{"kind":"safe","width":16,"total_mines":40,"exact":true,"settled":54,"proof":[{"rule":"one-clue","clues":[{"at":23,"need":1,"cells":[38]}],"safe":[],"mines":[38],"premises":[]},{"rule":"one-clue","clues":[{"at":39,"need":0,"cells":[54]}],"safe":[54],"mines":[],"premises":[38]}],"numbers":[[23,1],[39,1]],"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"is_nudge":false,"needs_count":false,"is_withheld":false,"is_one_enough":false}', NULL, false, 0, NULL);


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: mistakes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.mistakes VALUES ('15dcae39ded1e6327cb1', 2, '44d4bf29d7d02bca973b5a449744cc57', 0);
INSERT INTO public.mistakes VALUES ('fecaa5cd2ce9d5201e62', 13, '44d4bf29d7d02bca973b5a449744cc57', 0);


--
-- Data for Name: moves; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 1, 'r40', 1798804800000, 1798804800000, '8014d735e3764cd38558de8b131058a3', 1, '1,0,1c0effffffff0fbfdf', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 10, 'r78', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 10, '0,78,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 9, 'r76', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 9, '0,76,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 8, 'r75', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 8, '0,75,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 7, 'r74', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 7, '0,74,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 6, 'r69', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 6, '0,69,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 5, 'r61', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 5, '0,61,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 4, 'r22', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 4, '0,22,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 3, 'r21', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 3, '0,21,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 2, 'r14', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 2, '0,14,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 13, 'r79', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 13, '0,79,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 12, 'r71', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 12, '0,71,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 11, 'r70', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 11, '0,70,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 14, 'r63', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 14, '0,63,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 15, 'r72', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 15, '0,72,1', NULL);
INSERT INTO public.moves VALUES ('c8b1f733e8931c14a547', 16, 'r73', 1798804820000, 1798804820000, '8014d735e3764cd38558de8b131058a3', 16, '1,5,9101a88000000048001', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 1, 'r0', 1798804820000, 1798804820000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 1, '1,62,39c03dc03ff83ff83ff83bf833f03bf83bf83838300030003', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 17, 'r247', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 17, '0,247,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 16, 'r230', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 16, '0,230,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 15, 'r229', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 15, '0,229,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 14, 'r228', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 14, '0,228,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 13, 'r212', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 13, '0,212,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 12, 'r180', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 12, '0,180,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 11, 'r164', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 11, '0,164,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 10, 'r156', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 10, '0,156,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 9, 'r148', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 9, '0,148,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 8, 'r124', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 8, '0,124,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 7, 'r107', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 7, '0,107,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 6, 'r106', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 6, '0,106,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 5, 'r92', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 5, '0,92,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 4, 'r77', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 4, '0,77,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 3, 'r61', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 3, '0,61,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 2, 'r45', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 2, '0,45,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 28, 'r246', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 28, '0,246,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 27, 'r244', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 27, '0,244,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 26, 'r195', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 26, '0,195,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 25, 'r179', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 25, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 24, 'r163', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 24, '0,49,700070003800780078007800700070007', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 23, 'r147', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 23, '0,147,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 22, 'r91', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 22, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 21, 'r90', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 21, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 20, 'r76', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 20, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 19, 'r75', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 19, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 18, 'r60', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 18, '0,25,6000f000f000f000f', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 47, 'r193', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 47, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 46, 'r192', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 46, '0,192,300030003', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 45, 'r176', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 45, '0,176,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 44, 'r116', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 44, '0,116,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 43, 'r88', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 43, '0,88,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 42, 'r86', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 42, '0,86,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 41, 'r85', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 41, '0,85,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 40, 'r68', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 40, '0,68,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 39, 'r64', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 39, '0,64,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 38, 'r52', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 38, '0,52,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 37, 'r47', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 37, '0,47,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 36, 'r33', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 36, '0,33,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 35, 'r30', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 35, '0,30,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 34, 'r24', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 34, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 33, 'r13', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 33, '0,13,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 32, 'r12', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 32, '0,12,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 31, 'r10', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 31, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 30, 'r9', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 30, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 29, 'r8', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 29, '0,2,38007f01ff', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 60, 'r242', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 60, '0,242,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 59, 'r226', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 59, '0,226,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 58, 'r71', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 58, '0,71,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 57, 'r70', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 57, '0,70,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 56, 'r69', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 56, '0,69,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 55, 'r55', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 55, '0,55,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 54, 'r54', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 54, '0,54,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 53, 'r35', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 53, '0,35,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 52, 'r32', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 52, '0,32,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 51, 'r15', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 51, '0,15,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 50, 'r14', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 50, '0,14,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 49, 'r1', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 49, '0,1,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 48, 'r0', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 48, '0,0,1', NULL);
INSERT INTO public.moves VALUES ('12488df8cc2c1cd91e98', 61, 'r241', 1798804840000, 1798804840000, 'b8ff3930cd4b4c8796d38c3cdaf2354a', 61, '1,11,3056111000180028000020024040202000002620452202000242822940061', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 1, 'r40', 1798804840000, 1798804840000, 'afbac1b7386b46f9bd46c05eda6fffec', 1, '1,71,3fe0ffe0fe01f801f80ff01ff81ff81ff800f000f000f', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 24, 'r251', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 24, '0,205,3c00380030003', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 23, 'r250', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 23, '0,250,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 22, 'r235', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 22, '0,235,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 21, 'r220', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 21, '0,220,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 20, 'r210', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 20, '0,210,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 19, 'r204', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 19, '0,204,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 18, 'r196', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 18, '0,196,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 17, 'r195', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 17, '0,195,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 16, 'r191', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 16, '0,191,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 15, 'r190', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 15, '0,190,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 14, 'r189', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 14, '0,189,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 13, 'r181', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 13, '0,181,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 12, 'r149', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 12, '0,149,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 11, 'r117', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 11, '0,117,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 10, 'r110', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 10, '0,110,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 9, 'r109', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 9, '0,109,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 8, 'r86', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 8, '0,86,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 7, 'r75', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 7, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 6, 'r70', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 6, '0,70,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 5, 'r59', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 5, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 4, 'r58', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 4, '0,8,78007c007f00ff00ff', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 3, 'r57', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 3, '0,57,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 2, 'r55', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 2, '0,55,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 38, 'r239', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 38, '0,239,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 37, 'r223', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 37, '0,223,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 36, 'r194', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 36, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 35, 'r193', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 35, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 34, 'r180', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 34, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 33, 'r179', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 33, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 32, 'r178', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 32, '0,144,7001f000f0003', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 31, 'r164', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 31, '0,164,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 30, 'r93', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 30, '0,93,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 29, 'r92', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 29, '0,92,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 28, 'r53', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 28, '0,53,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 27, 'r39', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 27, '0,39,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 26, 'r38', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 26, '0,38,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 25, 'r23', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 25, '0,23,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 44, 'r148', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 44, '0,148,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 43, 'r147', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 43, '0,147,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 42, 'r130', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 42, '0,130,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 41, 'r116', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 41, '0,116,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 40, 'r100', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 40, '0,100,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 39, 'r6', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 39, '0,6,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 50, 'r131', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 50, '0,131,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 49, 'r115', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 49, '0,115,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 48, 'r114', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 48, '0,114,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 47, 'r113', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 47, '0,113,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 46, 'r99', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 46, '0,99,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 45, 'r37', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 45, '0,37,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 52, 'r98', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 52, '0,98,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 51, 'r97', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 51, '0,97,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 53, 'r84', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 53, '0,84,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 59, 'r83', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 59, '0,83,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 58, 'r80', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 58, '0,80,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 57, 'r69', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 57, '0,69,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 56, 'r68', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 56, '0,68,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 55, 'r67', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 55, '0,67,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 54, 'r20', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 54, '0,20,1', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 60, 'r0', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 60, '0,0,3000f001f000f001f', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 61, 'r1', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 61, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 62, 'r2', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 62, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 63, 'r3', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 63, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 64, 'r4', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 64, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 65, 'r16', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 65, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 66, 'r17', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 66, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 67, 'r18', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 67, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 68, 'r19', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 68, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 69, 'r32', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 69, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 70, 'r33', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 70, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 71, 'r34', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 71, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 72, 'r35', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 72, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 73, 'r36', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 73, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 74, 'r48', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 74, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 75, 'r49', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 75, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 76, 'r50', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 76, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 77, 'r51', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 77, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 78, 'r64', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 78, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 79, 'r65', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 79, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('390f258ec3116af8853a', 80, 'r112', 1798804860000, 1798804860000, 'afbac1b7386b46f9bd46c05eda6fffec', 80, '1,5,410000000405c01008004030000200198000cc30e413400240a840000030005', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 1, 'round', 1798804863000, 1798804863000, '', 0, '1,44,f03c0f', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 2, 'r99', 1798804863000, 1798804863000, '6e6667838864477e9fa651afaad1636f', 1, '0,99,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 10, 'r58', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 9, '0,58,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 9, 'r53', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 8, '0,53,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 8, 'r48', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 7, '0,48,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 7, 'r43', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 6, '0,43,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 6, 'r38', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 5, '0,38,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 5, 'r36', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 4, '0,36,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 4, 'r34', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 3, '0,34,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 3, 'r33', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 2, '0,33,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 21, 'r69', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 20, '0,69,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 20, 'r62', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 19, '0,62,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 19, 'r59', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 18, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 18, 'r52', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 17, '0,52,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 17, 'r49', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 16, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 16, 'r42', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 15, '0,42,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 15, 'r39', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 14, '0,28,80200803', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 14, 'r25', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 13, '0,25,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 13, 'r24', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 12, '0,24,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 12, 'r23', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 11, '0,23,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 11, 'r22', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 10, '0,22,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 36, 'r76', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 35, '0,76,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 35, 'r73', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 34, '0,73,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 34, 'r72', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 33, '0,72,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 33, 'r71', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 32, '0,71,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 32, 'r51', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 31, '0,51,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 31, 'r41', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 30, '0,41,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 30, 'r31', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 29, '0,31,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 29, 'r26', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 28, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 28, 'r21', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 27, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 27, 'r16', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 26, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 26, 'r15', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 25, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 25, 'r14', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 24, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 24, 'r13', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 23, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 23, 'r12', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 22, '0,1,210f83f', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 22, 'r11', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 21, '0,11,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 45, 'r87', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 44, '0,87,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 44, 'r86', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 43, '0,86,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 43, 'r85', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 42, '0,85,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 42, 'r60', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 41, '0,60,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 41, 'r40', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 40, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 40, 'r30', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 39, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 39, 'r20', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 38, '0,20,100401', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 38, 'r10', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 37, '0,10,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 37, 'r7', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 36, '0,7,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 51, 'r97', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 50, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 50, 'r96', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 49, '0,96,3', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 49, 'r95', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 48, '0,95,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 48, 'r70', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 47, '0,70,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 47, 'r18', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 46, '0,18,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 46, 'r8', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 45, '0,8,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 53, 'r82', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 52, '0,82,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 52, 'r9', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 51, '0,9,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 56, 'r93', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 55, '0,93,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 55, 'r92', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 54, '0,92,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 54, 'r91', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 53, '0,91,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 62, 'r94', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 61, '0,94,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 61, 'r90', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 60, '0,90,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 60, 'r83', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 59, '0,83,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 59, 'r80', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 58, '0,80,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 58, 'r78', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 57, '0,78,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 57, 'r75', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 56, '0,75,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 63, 'r88', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 62, '0,88,1', NULL);
INSERT INTO public.moves VALUES ('de379565bc6dd5a24965', 64, 'r89', 1798804883000, 1798804883000, '6e6667838864477e9fa651afaad1636f', 63, '1,0,40212a410a0040029080a0001', NULL);
INSERT INTO public.moves VALUES ('15dcae39ded1e6327cb1', 1, 'r24', 1798805583000, 1798805583000, 'b84dbee911b54ba1af862ec060e834b2', 1, '1,5,fffff', NULL);
INSERT INTO public.moves VALUES ('15dcae39ded1e6327cb1', 2, 'r1', 1798805583000, 1798805583000, 'b84dbee911b54ba1af862ec060e834b2', 2, '1,1,5', NULL);
INSERT INTO public.moves VALUES ('fecaa5cd2ce9d5201e62', 13, 'fail', 1798805583000, 1798805583000, 'b65f127b448c4bea9e83aa219f474a60', 0, '1,0,0', '1 r12 1798805583000 1798805583000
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
INSERT INTO public.moves VALUES ('9d24697c0ecc07e49353', 2, 'hint', 1798805583000, 1798805583000, 'dcc6ac7e4f494db7a57dcd61bf659be6', 1, '1,0,0', '1 r10 1798805583000 1798805583000
');
INSERT INTO public.moves VALUES ('ee58e626e361019fdd81', 1, 'r40', 1798805583000, 1798805583000, '98ec49f0b87042ccbad112ae5d691d76', 1, '1,0,381f1f8fc7dfffff', NULL);
INSERT INTO public.moves VALUES ('ee58e626e361019fdd81', 2, 'r80', 1798805583000, 1798805583000, '98ec49f0b87042ccbad112ae5d691d76', 2, '1,21,804c02104010081', NULL);
INSERT INTO public.moves VALUES ('150ca02bab1a453ec0e5', 1, 'round', 1798805587000, 1798805587000, '', 0, '1,0,381f1f8fc7dfffff', NULL);
INSERT INTO public.moves VALUES ('1c014283c61a3be6513c', 1, 'round', 1798805587000, 1798805587000, '', 0, '1,0,381f1f8fc7dfffff', NULL);
INSERT INTO public.moves VALUES ('1c014283c61a3be6513c', 2, 'r80', 1798805587000, 1798805587000, '1-cf92198f8a9044a1bbe90f3fc209889d', 1, '0,80,1', NULL);
INSERT INTO public.moves VALUES ('150ca02bab1a453ec0e5', 2, 'stop', 1798805587000, 1798805587000, '', 0, '1,0,0', NULL);
INSERT INTO public.moves VALUES ('1c014283c61a3be6513c', 3, 'stop', 1798805587000, 1798805587000, '', 0, '1,0,0', NULL);
INSERT INTO public.moves VALUES ('bab54a04737a66e3d8ba', 1, 'r24', 1798805587000, 1798805587000, '63bd7ffe79e74584bbe8e251ca3ccbc5', 1, '1,3,3fffff', NULL);
INSERT INTO public.moves VALUES ('bab54a04737a66e3d8ba', 2, 'r1', 1798805590000, 1798805590000, '63bd7ffe79e74584bbe8e251ca3ccbc5', 2, '1,0,7', NULL);
INSERT INTO public.moves VALUES ('cdb60c024dca90daf1b5', 1, 'r24', 1798805590000, 1798805590000, '89e16d0f065c4df98c50886031e3291d', 1, '1,3,3fffff', NULL);
INSERT INTO public.moves VALUES ('cdb60c024dca90daf1b5', 2, 'r1', 1798805593000, 1798805593000, '89e16d0f065c4df98c50886031e3291d', 2, '1,0,7', NULL);
INSERT INTO public.moves VALUES ('7c8118c4c782f980ad10', 1, 'r40', 1798805593000, 1798805593000, '90de40ec70e84cd79c1c67167d21b177', 1, '1,5,3c03bc03bc03fc07f807f807781f781f001f001f001e001fe00ff00ff00ff', NULL);
INSERT INTO public.moves VALUES ('7c8118c4c782f980ad10', 2, 'hint', 1798805593000, 1798805593000, '90de40ec70e84cd79c1c67167d21b177', 2, '1,0,0', NULL);
INSERT INTO public.moves VALUES ('9fb6952d21647f7e6832', 1, 'r40', 1798805593000, 1798805593000, '4b51e90e05cf4dc7a4638298a72e62a9', 1, '1,6,780078007e01fe01fe01ff01ff', NULL);
INSERT INTO public.moves VALUES ('9fb6952d21647f7e6832', 2, 'hint', 1798805593000, 1798805593000, '4b51e90e05cf4dc7a4638298a72e62a9', 2, '1,0,0', NULL);


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.players VALUES ('44d4bf29d7d02bca973b5a449744cc57', 'First', true);
INSERT INTO public.players VALUES ('b1d0d0d63e4ce27f57b30812e460021d', 'Second', true);


--
-- Data for Name: practice; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ratings VALUES ('44d4bf29d7d02bca973b5a449744cc57', 1236.4618490020919, 294.6530156171349);


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.results VALUES (1, 'c8b1f733e8931c14a547', '44d4bf29d7d02bca973b5a449744cc57', '9x9/10', true, NULL, 'd3647649c635bafa32c54d197909c40d', 20000, true, 1798804820000, '{"before":[0,0,0,0,null,null],"won":true,"at_once":false,"assisted":false,"time_ms":20000,"table_ms":20000,"three_bv":16,"solved":16,"clicks":16,"turn":16,"ended_at":1798804820000}', true, 'hard', 'random', false, false, 20000, false);
INSERT INTO public.results VALUES (2, '12488df8cc2c1cd91e98', '44d4bf29d7d02bca973b5a449744cc57', '16x16/40', true, NULL, 'e18a45db1ccb724d2872d5e0f51c91f5', NULL, true, 1798804840000, '{"before":[0,0,0,0,null,null],"won":true,"at_once":false,"assisted":false,"time_ms":20000,"table_ms":20000,"three_bv":43,"solved":43,"clicks":61,"turn":61,"ended_at":1798804840000}', true, '', 'offline', false, false, NULL, false);
INSERT INTO public.results VALUES (3, '390f258ec3116af8853a', '44d4bf29d7d02bca973b5a449744cc57', '16x16/40', true, '2027-01-01', '8138584ed0ac20b0676353fe0061c542', 20000, false, 1798804860000, '{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":20000,"table_ms":20000,"three_bv":46,"solved":46,"clicks":80,"turn":80,"ended_at":1798804860000}', true, '', 'given', false, false, NULL, false);
INSERT INTO public.results VALUES (4, 'de379565bc6dd5a24965', '44d4bf29d7d02bca973b5a449744cc57', '10x10/18', true, NULL, '6b5eb9c12d4e4d30119337928e91faaf', NULL, false, 1798804883000, '{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":30000,"table_ms":30000,"three_bv":37,"solved":37,"clicks":63,"turn":64,"ended_at":1798804883000}', true, 'medium', 'duel', false, false, NULL, false);
INSERT INTO public.results VALUES (5, '15dcae39ded1e6327cb1', '44d4bf29d7d02bca973b5a449744cc57', '5x5/2', false, NULL, 'c516a3b7c7e864ac9589ba0b1d4fcccb', 4611686018427387903, false, 1798805583000, '{"before":null,"won":false,"at_once":false,"assisted":false,"time_ms":0,"table_ms":0,"three_bv":4,"solved":1,"clicks":2,"turn":2,"ended_at":1798805583000}', false, '', 'given', false, false, NULL, false);
INSERT INTO public.results VALUES (6, 'ee58e626e361019fdd81', 'b1d0d0d63e4ce27f57b30812e460021d', '9x9/10', false, NULL, '3df73ac18f2763249d92d486e4c680e1', 4611686018427387903, false, 1798805583000, '{"before":null,"won":false,"at_once":false,"assisted":false,"time_ms":0,"table_ms":0,"three_bv":13,"solved":1,"clicks":2,"turn":2,"ended_at":1798805583000}', false, '', 'given', false, false, NULL, false);
INSERT INTO public.results VALUES (7, '150ca02bab1a453ec0e5', 'b1d0d0d63e4ce27f57b30812e460021d', '9x9/10', true, NULL, '3df73ac18f2763249d92d486e4c680e1', NULL, false, 1798805587000, '{"before":null,"won":false,"at_once":false,"assisted":false,"time_ms":0,"table_ms":0,"three_bv":13,"solved":1,"clicks":0,"turn":2,"ended_at":1798805587000}', false, '', 'race', false, false, NULL, false);
INSERT INTO public.results VALUES (8, '1c014283c61a3be6513c', '44d4bf29d7d02bca973b5a449744cc57', '9x9/10', true, NULL, '3df73ac18f2763249d92d486e4c680e1', NULL, false, 1798805587000, '{"before":null,"won":false,"at_once":false,"assisted":false,"time_ms":10000,"table_ms":10000,"three_bv":13,"solved":1,"clicks":1,"turn":3,"ended_at":1798805587000}', false, '', 'race', false, false, NULL, false);
INSERT INTO public.results VALUES (9, 'bab54a04737a66e3d8ba', '44d4bf29d7d02bca973b5a449744cc57', '5x5/2', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 3000, false, 1798805590000, '{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":3000,"table_ms":3000,"three_bv":2,"solved":2,"clicks":2,"turn":2,"ended_at":1798805590000}', true, '', 'given', false, false, NULL, true);
INSERT INTO public.results VALUES (10, 'cdb60c024dca90daf1b5', 'b1d0d0d63e4ce27f57b30812e460021d', '5x5/2', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 3000, false, 1798805593000, '{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":3000,"table_ms":3000,"three_bv":2,"solved":2,"clicks":2,"turn":2,"ended_at":1798805593000}', true, '', 'given', false, false, NULL, true);


--
-- Data for Name: reviews; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reviews VALUES ('15dcae39ded1e6327cb1', 2, 0, 'proved-mine', 4, '{"is_complete":true,"moments":[{"turn":2,"time_ms":0,"verdict":"proved-mine","tried":[1],"risk":1.0,"better":0,"better_risk":0.0,"think_ms":0,"facts":{"kind":"proved-mine","width":5,"total_mines":2,"exact":true,"settled":1,"proof":[{"rule":"two-clues","clues":[{"at":6,"need":1,"cells":[0,1,2]},{"at":7,"need":2,"cells":[1,2,3]},{"at":8,"need":1,"cells":[2,3,4]}],"safe":[0,2,4],"mines":[1,3],"premises":[],"pattern":"1-2-1"}],"numbers":[[6,1],[7,2],[8,1]],"hit":{"cell":1,"chance":1.0},"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"is_nudge":false,"needs_count":false,"is_withheld":false,"is_one_enough":false}}],"idle_clicks":0,"counts":{"proved-mine":1,"needless-guess":0,"forced-guess":0,"undecided":0,"long-think":0},"survival":1.0,"fatal":"proved-mine"}');


--
-- Data for Name: rooms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rooms VALUES ('49913379', 'race', '44d4bf29d7d02bca973b5a449744cc57', 1798805583000, false, 5, 1, false);


--
-- Data for Name: rounds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rounds VALUES ('49913379', 1, '9c1f286d5e2a40840552711fa4d65e2a', '9,9,100980420802010200000,40', '', 1798805587000, 1798805587000, true, 60, '[[1,1,0,0.647887323943662,null,1208925819614629174706176,null],[2,1,0,0.647887323943662,null,0,null]]', false);


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seats VALUES ('49913379', 1, '44d4bf29d7d02bca973b5a449744cc57', 'taken', 'Ada', '145007');
INSERT INTO public.seats VALUES ('49913379', 2, 'b1d0d0d63e4ce27f57b30812e460021d', 'taken', 'Ben', '924592');


--
-- Data for Name: server; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.server VALUES ('leftovers_merged', '');
INSERT INTO public.server VALUES ('secret_key', 'cbf5f67d83e6d792a5e0655faa85440445d7660e3ea8d701d8b85feb25f740c0');


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tallies VALUES ('44d4bf29d7d02bca973b5a449744cc57', '9x9/10', true, 'hard', false, 1, 1, 1, 1, 20000, 0.8);
INSERT INTO public.tallies VALUES ('44d4bf29d7d02bca973b5a449744cc57', '16x16/40', true, '', false, 1, 1, 1, 1, 20000, 2.15);


--
-- Data for Name: tries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tries VALUES ('44d4bf29d7d02bca973b5a449744cc57', '551f09d7c4e2', 'chains 1415 .F*#*./.F.#*#/..*###/..#..*/#*o#*#', 'fecaa5cd2ce9d5201e62', true, false, 1798805583000, 1000, 500);


--
-- Name: answers_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.answers_id_seq', 1, false);


--
-- Name: duels_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.duels_id_seq', 1, true);


--
-- Name: results_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.results_id_seq', 10, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: aliases aliases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.aliases
    ADD CONSTRAINT aliases_pkey PRIMARY KEY (id);


--
-- Name: answers answers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (id);


--
-- Name: bests bests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_pkey PRIMARY KEY (player, size, no_guess, strict, week);


--
-- Name: blocked_names blocked_names_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocked_names
    ADD CONSTRAINT blocked_names_pkey PRIMARY KEY (key);


--
-- Name: challenges challenges_game_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_game_key UNIQUE (game);


--
-- Name: challenges challenges_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);


--
-- Name: dailies dailies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (day);


--
-- Name: duels duels_game_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duels
    ADD CONSTRAINT duels_game_key UNIQUE (game);


--
-- Name: duels duels_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duels
    ADD CONSTRAINT duels_pkey PRIMARY KEY (id);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: keys keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (hash);


--
-- Name: mistakes mistakes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_pkey PRIMARY KEY (game, turn);


--
-- Name: moves moves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game, number);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


--
-- Name: practice practice_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.practice
    ADD CONSTRAINT practice_pkey PRIMARY KEY (player, topic);


--
-- Name: ratings ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player);


--
-- Name: results results_game_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_key UNIQUE (game);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (id);


--
-- Name: reviews reviews_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (game);


--
-- Name: rooms rooms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);


--
-- Name: rounds rounds_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_id_key UNIQUE (id);


--
-- Name: rounds rounds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (room, number);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (room, number);


--
-- Name: server server_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.server
    ADD CONSTRAINT server_pkey PRIMARY KEY (name);


--
-- Name: tallies tallies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (player, size, no_guess, difficulty, strict);


--
-- Name: tries tries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tries
    ADD CONSTRAINT tries_pkey PRIMARY KEY (player, puzzle);


--
-- Name: aliases_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX aliases_by_player ON public.aliases USING btree (player);


--
-- Name: answers_by_game; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX answers_by_game ON public.answers USING btree (game);


--
-- Name: answers_once; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX answers_once ON public.answers USING btree (challenge, game);


--
-- Name: bests_by_game; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bests_by_game ON public.bests USING btree (game);


--
-- Name: bests_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bests_table ON public.bests USING btree (size, no_guess, strict, week, is_listed, time_ms);


--
-- Name: challenges_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_by_player ON public.challenges USING btree (player, made_at);


--
-- Name: duels_by_board; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX duels_by_board ON public.duels USING btree (player, layout);


--
-- Name: duels_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX duels_by_player ON public.duels USING btree (player, id);


--
-- Name: duels_by_strength; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX duels_by_strength ON public.duels USING btree (strength);


--
-- Name: games_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_by_player ON public.games USING btree (player, mines_key);


--
-- Name: games_first; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX games_first ON public.games USING btree (player, mines_key) WHERE is_first;


--
-- Name: games_of_round; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_of_round ON public.games USING btree (round) WHERE (round IS NOT NULL);


--
-- Name: games_unfinished; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_unfinished ON public.games USING btree (player) WHERE is_unfinished;


--
-- Name: keys_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX keys_by_player ON public.keys USING btree (player);


--
-- Name: mistakes_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mistakes_by_player ON public.mistakes USING btree (player, tries);


--
-- Name: results_chart; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_chart ON public.results USING btree (player, size, no_guess, difficulty, strict, can_be_record, id);


--
-- Name: results_daily; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_daily ON public.results USING btree (player, day);


--
-- Name: results_history; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_history ON public.results USING btree (player, id);


--
-- Name: results_level; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_level ON public.results USING btree (player, size, no_guess, difficulty, strict, id);


--
-- Name: results_outcome; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_outcome ON public.results USING btree (player, won, id);


--
-- Name: results_own_row; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_own_row ON public.results USING btree (player, board_key);


--
-- Name: results_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_table ON public.results USING btree (board_key, table_order);


--
-- Name: rooms_by_host; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rooms_by_host ON public.rooms USING btree (host);


--
-- Name: seats_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seats_by_player ON public.seats USING btree (player);


--
-- Name: seats_present; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX seats_present ON public.seats USING btree (room, player) WHERE (state <> 'past'::text);


--
-- Name: tries_by_outcome; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tries_by_outcome ON public.tries USING btree (player, is_solved);


--
-- Name: tries_by_puzzle; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tries_by_puzzle ON public.tries USING btree (puzzle);


--
-- Name: tries_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tries_by_time ON public.tries USING btree (player, at, puzzle);


--
-- Name: answers answers_challenge_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_challenge_fkey FOREIGN KEY (challenge) REFERENCES public.challenges(id) ON DELETE CASCADE;


--
-- Name: answers answers_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: bests bests_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: challenges challenges_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: mistakes mistakes_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: moves moves_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: results results_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: reviews reviews_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: rounds rounds_room_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;


--
-- Name: seats seats_room_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


