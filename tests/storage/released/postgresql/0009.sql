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
    dismissed_at integer DEFAULT 0 NOT NULL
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
    best_ms bigint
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
    stand_in text DEFAULT ''::text NOT NULL,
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
    name text NOT NULL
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
    at bigint NOT NULL
);


--
-- Name: answers id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.answers ALTER COLUMN id SET DEFAULT nextval('public.answers_id_seq'::regclass);


--
-- Name: results id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results ALTER COLUMN id SET DEFAULT nextval('public.results_id_seq'::regclass);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES ('0009');


--
-- Data for Name: aliases; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: answers; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: bests; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.bests VALUES ('da80b2fd25d88244c5c61643554cbf68', '9x9/10', true, false, 0, 'b6e6a3cced0b28608a60', 20000, true);
INSERT INTO public.bests VALUES ('da80b2fd25d88244c5c61643554cbf68', '9x9/10', true, false, 2974, 'b6e6a3cced0b28608a60', 20000, true);
INSERT INTO public.bests VALUES ('da80b2fd25d88244c5c61643554cbf68', '16x16/40', false, true, 0, 'cfb49f9fb95e00986c39', 70000, true);
INSERT INTO public.bests VALUES ('da80b2fd25d88244c5c61643554cbf68', '16x16/40', false, true, 2974, 'cfb49f9fb95e00986c39', 70000, true);


--
-- Data for Name: blocked_names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.blocked_names VALUES ('rude', 'Rude');


--
-- Data for Name: challenges; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: dailies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.dailies VALUES ('2026-12-01', '16,16,c0090100545808205000200203004000022000948f88800040000001040018a,136');


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.games VALUES ('b6e6a3cced0b28608a60', 'da80b2fd25d88244c5c61643554cbf68', true, NULL, 'd75c1d403133c0843d0862a7eaa82d21', 22, 1798545620000, '{"size":[9,9,10],"layout":"9,9,80281300100000002440,40","rules":"classic","browser":[20000,20000,1798545620000],"server":[20000,20000,1798545620000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":20000,\"table_ms\":20000,\"three_bv\":18,\"solved\":18,\"clicks\":22,\"turn\":22,\"ended_at\":1798545620000}","shows_odds":false,"turns":22,"hit":"0","opened":"17fd7ecffefffffffdbbf","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":80,"clicks":22,"undoable":19}', false, false, 'hard', NULL, NULL, 'solo', 'random', NULL, NULL, false, 0);
INSERT INTO public.games VALUES ('6e3c5a1f752390f4594f', 'da80b2fd25d88244c5c61643554cbf68', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 2, 1798545785000, '{"size":[5,5,2],"layout":"5,5,5,","rules":"classic","browser":[2000,2000,1798545785000],"server":[2000,2000,1798545785000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":2000,\"table_ms\":2000,\"three_bv\":2,\"solved\":2,\"clicks\":2,\"turn\":2,\"ended_at\":1798545785000}","shows_odds":false,"turns":2,"hit":"0","opened":"1fffffa","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":1,"clicks":2,"undoable":1}', true, false, '', NULL, NULL, 'solo', 'given', NULL, NULL, false, 0);
INSERT INTO public.games VALUES ('ba7192a55624474fc604', 'da80b2fd25d88244c5c61643554cbf68', false, NULL, NULL, 22, 1798545785000, '{"size":[6,5,11],"layout":"6,5,360c0c52,","rules":"classic","browser":[0,0,1798545785000],"server":[0,0,1798545785000],"first_ending":"{\"won\":false,\"at_once\":false,\"assisted\":false,\"time_ms\":0,\"table_ms\":0,\"three_bv\":19,\"solved\":15,\"clicks\":21,\"turn\":22,\"ended_at\":1798545785000}","shows_odds":false,"turns":22,"hit":"0","opened":"8f3d32c","flagged":"34000c10","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":true,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":null,"clicks":21,"undoable":20}', false, true, '', '{"topic":"counting 806 o*..F./*o..FF/.o..../**..../o*F.FF","number":0,"opened":0,"source":null}', NULL, 'puzzle', 'other', '{"kind":"needless-guess","width":6,"total_mines":11,"exact":true,"settled":13,"proof":[{"rule":"two-clues","clues":[{"at":2,"need":1,"cells":[1,7]},{"at":8,"need":1,"cells":[1,7,13]}],"safe":[13],"mines":[],"premises":[],"pattern":"1-1"}],"numbers":[[2,1],[8,1]],"hit":{"cell":25,"chance":1.0},"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"stop":"opening","is_nudge":false,"needs_count":false}', NULL, false, 0);
INSERT INTO public.games VALUES ('cfb49f9fb95e00986c39', 'da80b2fd25d88244c5c61643554cbf68', false, NULL, 'e4d84476b5cfe0b34929ae6e4648cfc6', 93, 1798545690000, '{"size":[16,16,40],"layout":"16,16,5480820a201148000400000500180010000010100240c1010191188a00040290,136","rules":"classic","browser":[70000,70000,1798545690000],"server":[70000,70000,1798545690000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":70000,\"table_ms\":70000,\"three_bv\":68,\"solved\":68,\"clicks\":93,\"turn\":93,\"ended_at\":1798545690000}","shows_odds":false,"turns":93,"hit":"0","opened":"ab7f7df5dfeeb7fffbfffffaffe7ffefffffefeffdbf3efefe6ee775fffbfd6f","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":255,"clicks":93,"undoable":79}', false, false, '', NULL, NULL, 'solo', 'random', NULL, NULL, true, 0);
INSERT INTO public.games VALUES ('941073efc55dbb06191f', 'da80b2fd25d88244c5c61643554cbf68', true, '2026-12-01', '3e5aa0be24f1f307e13db26a64e4d583', 190, 1798545780000, '{"size":[16,16,40],"layout":"16,16,c0090100545808205000200203004000022000948f88800040000001040018a,136","rules":"classic","browser":[90000,90000,1798545780000],"server":[90000,90000,1798545780000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":90000,\"table_ms\":90000,\"three_bv\":52,\"solved\":52,\"clicks\":190,\"turn\":190,\"ended_at\":1798545780000}","shows_odds":false,"turns":190,"hit":"0","opened":"f3ff6feffaba7f7dfafffdffdfcffbffffddfff6b70777fffbffffffefbffe75","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":255,"clicks":190,"undoable":85}', true, false, '', NULL, NULL, 'daily', 'given', NULL, NULL, false, 0);
INSERT INTO public.games VALUES ('b76c0cd00931042c74fe', 'd2c700f8e11ce07543a9926f86a91230', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 2, 1798545783000, '{"size":[5,5,2],"layout":"5,5,5,","rules":"classic","browser":[3000,3000,1798545783000],"server":[3000,3000,1798545783000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":3000,\"table_ms\":3000,\"three_bv\":2,\"solved\":2,\"clicks\":2,\"turn\":2,\"ended_at\":1798545783000}","shows_odds":false,"turns":2,"hit":"0","opened":"1fffffa","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":1,"clicks":2,"undoable":1}', true, false, '', NULL, NULL, 'solo', 'given', NULL, NULL, false, 0);
INSERT INTO public.games VALUES ('d35f4d6f024dce0993a0', 'da80b2fd25d88244c5c61643554cbf68', true, NULL, '9ff19ae46a99a9c692992e2811945f1b', 31, 1798545799000, '{"size":[9,9,10],"layout":"9,9,4d400400000800089,40","rules":"mines-cost-time","browser":[10000,10000,1798545799000],"server":[10000,10000,1798545799000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":10000,\"table_ms\":10000,\"three_bv\":19,\"solved\":19,\"clicks\":27,\"turn\":28,\"ended_at\":1798545799000}","shows_odds":false,"turns":31,"hit":"0","opened":"1fffb2bffbfffff7fff76","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":77,"clicks":27,"undoable":25}', false, false, '', NULL, '81f583679f3dc00ed3066dbd76277208', 'race', 'other', NULL, NULL, false, 0);
INSERT INTO public.games VALUES ('fab750fa3dfac46dd53a', 'd2c700f8e11ce07543a9926f86a91230', true, NULL, '9ff19ae46a99a9c692992e2811945f1b', 31, 1798545809000, '{"size":[9,9,10],"layout":"9,9,4d400400000800089,40","rules":"mines-cost-time","browser":[20000,20000,1798545809000],"server":[20000,20000,1798545809000],"first_ending":"{\"won\":true,\"at_once\":false,\"assisted\":false,\"time_ms\":20000,\"table_ms\":20000,\"three_bv\":19,\"solved\":19,\"clicks\":27,\"turn\":28,\"ended_at\":1798545809000}","shows_odds":false,"turns":31,"hit":"0","opened":"1fffb2bffbfffff7fff76","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":false,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":77,"clicks":27,"undoable":25}', false, false, '', NULL, '81f583679f3dc00ed3066dbd76277208', 'race', 'other', NULL, NULL, false, 0);
INSERT INTO public.games VALUES ('e7210653e3ed9e94cbb7', 'da80b2fd25d88244c5c61643554cbf68', false, NULL, 'e7547040faad50292da67d57203612f9', 2, 1798545810000, '{"size":[16,16,40],"layout":"16,16,14001004164400404000008811400230010900260d64201080040400081c00,0","rules":"classic","browser":[1000,1000,1798545810000],"server":[1000,1000,1798545810000],"first_ending":null,"shows_odds":false,"turns":2,"hit":"0","opened":"30003000300070007","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":true,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":0,"clicks":1,"undoable":0}', false, true, '', NULL, NULL, 'solo', 'random', '{"kind":"safe","width":16,"total_mines":40,"exact":true,"settled":50,"proof":[{"rule":"one-clue","clues":[{"at":17,"need":1,"cells":[34]}],"safe":[],"mines":[34],"premises":[]},{"rule":"one-clue","clues":[{"at":33,"need":0,"cells":[50]}],"safe":[50],"mines":[],"premises":[34]}],"numbers":[[17,1],[33,1]],"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"is_nudge":false,"needs_count":false}', NULL, false, 0);
INSERT INTO public.games VALUES ('aa40f1e9e03cfadc67a0', 'd2c700f8e11ce07543a9926f86a91230', false, NULL, '55f9cd9506fd09ac92b0ec894c82f858', 2, 1798545811000, '{"size":[16,16,40],"layout":"16,16,4202084c40008434a0410014048000008102010e0401040000201a0004100c10,0","rules":"classic","browser":[1000,1000,1798545811000],"server":[1000,1000,1798545811000],"first_ending":null,"shows_odds":false,"turns":2,"hit":"0","opened":"1e001f001f001f000f000f","flagged":"0","questioned":"0","exploded":"0","shared":false,"assisted":true,"played_on":false,"paused":false,"away":false,"stopped":false,"solved":false,"lost_by_chord":false,"opening_turn":1,"last_cell":0,"clicks":1,"undoable":0}', false, true, '', NULL, NULL, 'solo', 'random', '{"kind":"safe","width":16,"total_mines":40,"exact":true,"settled":96,"proof":[{"rule":"one-clue","clues":[{"at":64,"need":1,"cells":[80]}],"safe":[],"mines":[80],"premises":[]},{"rule":"one-clue","clues":[{"at":82,"need":3,"cells":[97,98,99]}],"safe":[],"mines":[97,98,99],"premises":[]},{"rule":"one-clue","clues":[{"at":81,"need":0,"cells":[96]}],"safe":[96],"mines":[],"premises":[80,97,98]}],"numbers":[[64,1],[82,3],[81,3]],"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"is_nudge":false,"needs_count":false}', NULL, false, 0);


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: mistakes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.mistakes VALUES ('b6e6a3cced0b28608a60', 2, 'da80b2fd25d88244c5c61643554cbf68', 0);


--
-- Data for Name: moves; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 1, 'r40', 1798545600000, 1798545600000, '0d990a2efdc8476a8fa3ba2c353d8d65', 1, '1,7,1e0f01bfdfffffff83', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 2, 'r0', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 2, '0,0,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 3, 'r1', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 3, '0,1,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 4, 'r2', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 4, '0,2,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 5, 'r3', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 5, '0,3,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 6, 'r4', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 6, '0,4,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 7, 'r5', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 7, '0,5,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 8, 'r9', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 8, '0,9,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 9, 'r11', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 9, '0,11,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 10, 'r12', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 10, '0,12,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 11, 'r53', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 11, '0,53,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 12, 'r58', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 12, '0,58,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 13, 'r59', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 13, '0,59,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 14, 'r61', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 14, '0,61,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 15, 'r62', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 15, '0,62,301', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 16, 'r68', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 16, '0,68,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 17, 'r70', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 17, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 18, 'r71', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 18, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 19, 'r76', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 19, '0,76,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 20, 'r77', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 20, '0,77,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 21, 'r78', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 21, '0,78,1', NULL);
INSERT INTO public.moves VALUES ('b6e6a3cced0b28608a60', 22, 'r80', 1798545620000, 1798545620000, '0d990a2efdc8476a8fa3ba2c353d8d65', 22, '1,6,600a04c004000000091', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 1, 'r136:5480820a201148000400000500180010000010100240c1010191188a00040290', 1798545620000, 1798545620000, '5a7f54adee2e44e288eff7670f69e72b', 1, '1,93,f001f001fc7dfc7ffc7ff07ff07ff077f07', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 25, 'r249', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 25, '0,249,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 24, 'r248', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 24, '0,248,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 23, 'r246', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 23, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 22, 'r245', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 22, '0,245,3', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 21, 'r244', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 21, '0,244,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 20, 'r234', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 20, '0,234,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 19, 'r228', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 19, '0,228,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 18, 'r218', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 18, '0,218,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 17, 'r211', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 17, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 16, 'r210', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 16, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 15, 'r202', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 15, '0,202,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 14, 'r194', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 14, '0,177,700030001', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 13, 'r178', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 13, '0,178,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 12, 'r146', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 12, '0,146,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 11, 'r116', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 11, '0,116,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 10, 'r92', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 10, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 9, 'r91', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 9, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 8, 'r90', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 8, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 7, 'r88', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 7, '0,88,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 6, 'r87', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 6, '0,87,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 5, 'r85', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 5, '0,85,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 4, 'r84', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 4, '0,84,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 3, 'r77', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 3, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 2, 'r76', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 2, '0,58,7000f000f', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 46, 'r251', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 46, '0,251,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 45, 'r235', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 45, '0,235,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 44, 'r219', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 44, '0,219,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 43, 'r207', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 43, '0,207,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 42, 'r205', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 42, '0,205,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 41, 'r204', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 41, '0,204,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 40, 'r161', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 40, '0,161,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 39, 'r145', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 39, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 38, 'r131', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 38, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 37, 'r130', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 37, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 36, 'r129', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 36, '0,49,1800780038003800380030007', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 35, 'r115', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 35, '0,115,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 34, 'r99', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 34, '0,99,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 33, 'r83', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 33, '0,83,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 32, 'r73', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 32, '0,73,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 31, 'r70', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 31, '0,70,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 30, 'r69', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 30, '0,69,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 29, 'r68', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 29, '0,68,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 28, 'r67', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 28, '0,67,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 27, 'r62', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 27, '0,62,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 26, 'r57', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 26, '0,57,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 62, 'r236', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 62, '0,236,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 61, 'r223', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 61, '0,223,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 60, 'r222', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 60, '0,222,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 59, 'r220', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 59, '0,220,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 58, 'r192', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 58, '0,192,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 57, 'r176', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 57, '0,176,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 56, 'r71', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 56, '0,71,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 55, 'r63', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 55, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 54, 'r54', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 54, '0,54,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 53, 'r53', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 53, '0,53,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 52, 'r47', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 52, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 51, 'r46', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 51, '0,10,200030003f003f', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 50, 'r45', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 50, '0,45,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 49, 'r42', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 49, '0,42,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 48, 'r41', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 48, '0,41,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 47, 'r40', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 47, '0,40,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 70, 'r253', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 70, '0,253,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 69, 'r237', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 69, '0,237,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 68, 'r38', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 68, '0,38,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 67, 'r37', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 67, '0,37,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 66, 'r36', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 66, '0,36,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 65, 'r25', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 65, '0,25,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 64, 'r24', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 64, '0,24,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 63, 'r23', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 63, '0,23,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 75, 'r22', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 75, '0,22,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 74, 'r21', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 74, '0,21,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 73, 'r20', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 73, '0,20,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 72, 'r8', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 72, '0,8,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 71, 'r6', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 71, '0,6,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 76, 'r5', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 76, '0,5,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 83, 'r243', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 83, '0,243,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 82, 'r226', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 82, '0,226,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 81, 'r224', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 81, '0,224,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 80, 'r34', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 80, '0,34,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 79, 'r32', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 79, '0,32,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 78, 'r19', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 78, '0,19,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 77, 'r3', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 77, '0,3,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 89, 'r242', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 89, '0,242,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 88, 'r241', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 88, '0,241,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 87, 'r240', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 87, '0,240,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 86, 'r17', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 86, '0,17,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 85, 'r16', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 85, '0,16,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 84, 'r2', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 84, '0,2,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 91, 'r1', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 91, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 90, 'r0', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 90, '0,0,3', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 92, 'r238', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 92, '0,238,1', NULL);
INSERT INTO public.moves VALUES ('cfb49f9fb95e00986c39', 93, 'r255', 1798545690000, 1798545690000, '5a7f54adee2e44e288eff7670f69e72b', 93, '1,4,d480820a201148000400000500180010000010100240c1010191188a0004029', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 1, 'r0', 1798545690000, 1798545690000, 'bc1df465a66f4a89b27eddb4eb458438', 1, '1,72,1c003c003c007c007c0070007', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 2, 'r0', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 2, '0,0,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 3, 'r2', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 3, '0,2,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 4, 'r4', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 4, '0,4,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 5, 'r5', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 5, '0,5,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 6, 'r6', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 6, '0,6,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 7, 'r9', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 7, '0,9,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 8, 'r10', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 8, '0,10,380038003', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 9, 'r11', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 9, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 10, 'r12', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 10, '0,12,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 11, 'r13', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 11, '0,13,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 12, 'r14', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 12, '0,14,1c003c003c0038003', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 13, 'r15', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 13, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 14, 'r16', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 14, '0,16,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 15, 'r17', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 15, '0,17,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 16, 'r18', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 16, '0,18,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 17, 'r19', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 17, '0,19,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 18, 'r20', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 18, '0,20,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 19, 'r21', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 19, '0,21,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 20, 'r23', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 20, '0,23,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 21, 'r24', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 21, '0,24,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 22, 'r25', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 22, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 23, 'r26', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 23, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 24, 'r27', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 24, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 25, 'r29', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 25, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 26, 'r30', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 26, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 27, 'r31', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 27, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 28, 'r32', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 28, '0,32,700ff03ff01ff', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 29, 'r33', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 29, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 30, 'r34', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 30, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 31, 'r35', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 31, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 32, 'r36', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 32, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 33, 'r37', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 33, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 34, 'r38', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 34, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 35, 'r39', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 35, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 36, 'r40', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 36, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 37, 'r41', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 37, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 38, 'r42', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 38, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 39, 'r43', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 39, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 40, 'r44', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 40, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 41, 'r45', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 41, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 42, 'r46', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 42, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 43, 'r47', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 43, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 44, 'r48', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 44, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 45, 'r49', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 45, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 46, 'r50', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 46, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 47, 'r51', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 47, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 48, 'r52', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 48, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 49, 'r53', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 49, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 50, 'r54', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 50, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 51, 'r55', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 51, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 52, 'r56', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 52, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 53, 'r57', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 53, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 54, 'r59', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 54, '0,59,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 55, 'r60', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 55, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 56, 'r61', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 56, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 57, 'r62', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 57, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 58, 'r63', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 58, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 59, 'r64', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 59, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 60, 'r65', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 60, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 61, 'r66', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 61, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 62, 'r67', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 62, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 63, 'r68', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 63, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 64, 'r69', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 64, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 65, 'r70', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 65, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 66, 'r71', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 66, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 67, 'r76', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 67, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 68, 'r77', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 68, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 69, 'r78', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 69, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 70, 'r80', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 70, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 71, 'r81', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 71, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 72, 'r82', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 72, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 73, 'r92', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 73, '0,92,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 74, 'r93', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 74, '0,93,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 75, 'r95', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 75, '0,95,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 76, 'r97', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 76, '0,97,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 77, 'r98', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 77, '0,98,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 78, 'r100', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 78, '0,100,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 79, 'r101', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 79, '0,101,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 80, 'r107', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 80, '0,107,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 81, 'r108', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 81, '0,108,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 82, 'r109', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 82, '0,109,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 83, 'r110', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 83, '0,110,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 84, 'r111', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 84, '0,111,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 85, 'r112', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 85, '0,112,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 86, 'r114', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 86, '0,114,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 87, 'r115', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 87, '0,115,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 88, 'r116', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 88, '0,116,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 89, 'r123', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 89, '0,123,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 90, 'r124', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 90, '0,124,c000c000c000f800f', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 91, 'r125', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 91, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 92, 'r126', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 92, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 93, 'r127', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 93, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 94, 'r128', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 94, '0,128,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 95, 'r129', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 95, '0,129,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 96, 'r130', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 96, '0,130,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 97, 'r131', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 97, '0,131,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 98, 'r132', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 98, '0,132,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 99, 'r133', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 99, '0,133,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 100, 'r139', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 100, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 101, 'r140', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 101, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 102, 'r141', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 102, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 103, 'r142', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 103, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 104, 'r143', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 104, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 105, 'r144', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 105, '0,144,38007c007f003f000f', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 106, 'r145', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 106, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 107, 'r146', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 107, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 108, 'r147', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 108, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 109, 'r154', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 109, '0,154,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 110, 'r155', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 110, '0,155,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 111, 'r156', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 111, '0,156,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 112, 'r158', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 112, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 113, 'r159', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 113, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 114, 'r160', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 114, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 115, 'r161', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 115, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 116, 'r162', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 116, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 117, 'r163', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 117, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 118, 'r164', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 118, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 119, 'r165', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 119, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 120, 'r170', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 120, '0,170,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 121, 'r171', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 121, '0,171,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 122, 'r172', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 122, '0,172,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 123, 'r173', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 123, '0,173,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 124, 'r174', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 124, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 125, 'r175', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 125, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 126, 'r176', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 126, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 127, 'r177', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 127, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 128, 'r178', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 128, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 129, 'r179', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 129, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 130, 'r180', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 130, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 131, 'r181', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 131, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 132, 'r182', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 132, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 133, 'r183', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 133, '0,183,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 134, 'r185', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 134, '0,185,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 135, 'r187', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 135, '0,187,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 136, 'r188', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 136, '0,188,780078003', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 137, 'r189', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 137, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 138, 'r190', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 138, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 139, 'r191', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 139, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 140, 'r192', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 140, '0,192,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 141, 'r194', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 141, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 142, 'r195', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 142, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 143, 'r196', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 143, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 144, 'r197', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 144, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 145, 'r198', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 145, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 146, 'r200', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 146, '0,200,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 147, 'r201', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 147, '0,201,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 148, 'r202', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 148, '0,202,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 149, 'r203', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 149, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 150, 'r204', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 150, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 151, 'r205', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 151, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 152, 'r206', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 152, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 153, 'r209', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 153, '0,209,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 154, 'r211', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 154, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 155, 'r212', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 155, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 156, 'r213', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 156, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 157, 'r215', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 157, '0,215,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 158, 'r217', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 158, '0,217,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 159, 'r219', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 159, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 160, 'r220', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 160, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 161, 'r221', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 161, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 162, 'r222', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 162, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 163, 'r223', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 163, '0,223,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 164, 'r224', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 164, '0,224,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 165, 'r225', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 165, '0,225,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 166, 'r226', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 166, '0,226,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 167, 'r227', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 167, '0,227,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 168, 'r229', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 168, '0,229,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 169, 'r230', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 169, '0,230,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 170, 'r231', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 170, '0,231,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 171, 'r232', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 171, '0,232,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 172, 'r233', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 172, '0,233,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 173, 'r234', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 173, '0,234,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 174, 'r235', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 174, '0,235,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 175, 'r237', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 175, '0,237,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 176, 'r238', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 176, '0,238,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 177, 'r240', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 177, '0,240,f', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 178, 'r241', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 178, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 179, 'r242', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 179, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 180, 'r243', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 180, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 181, 'r244', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 181, '0,244,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 182, 'r245', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 182, '0,245,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 183, 'r246', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 183, '0,246,f', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 184, 'r247', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 184, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 185, 'r248', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 185, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 186, 'r249', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 186, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 187, 'r252', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 187, '0,252,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 188, 'r253', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 188, '0,253,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 189, 'r254', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 189, '0,254,1', NULL);
INSERT INTO public.moves VALUES ('941073efc55dbb06191f', 190, 'r255', 1798545780000, 1798545780000, 'bc1df465a66f4a89b27eddb4eb458438', 190, '1,1,4600480802a2c041028001001018020000110004a47c440002000000082000c5', NULL);
INSERT INTO public.moves VALUES ('b76c0cd00931042c74fe', 1, 'r24', 1798545780000, 1798545780000, '523a8f6f115942cabb4d5a20b17ef496', 1, '1,3,3fffff', NULL);
INSERT INTO public.moves VALUES ('b76c0cd00931042c74fe', 2, 'r1', 1798545783000, 1798545783000, '523a8f6f115942cabb4d5a20b17ef496', 2, '1,0,7', NULL);
INSERT INTO public.moves VALUES ('6e3c5a1f752390f4594f', 1, 'r24', 1798545783000, 1798545783000, '0e3a801a6de44746a8f65933f4c0dbfb', 1, '1,3,3fffff', NULL);
INSERT INTO public.moves VALUES ('6e3c5a1f752390f4594f', 2, 'r1', 1798545785000, 1798545785000, '0e3a801a6de44746a8f65933f4c0dbfb', 2, '1,0,7', NULL);
INSERT INTO public.moves VALUES ('ba7192a55624474fc604', 22, 'stop', 1798545785000, 1798545785000, 'd956ab6ce127408287cbec0daa29c794', 0, '1,0,0', '1 r2 1798545785000 1798545785000
2 r8 1798545785000 1798545785000
3 r14 1798545785000 1798545785000
4 r15 1798545785000 1798545785000
5 r3 1798545785000 1798545785000
6 r9 1798545785000 1798545785000
7 r16 1798545785000 1798545785000
8 r17 1798545785000 1798545785000
9 r21 1798545785000 1798545785000
10 r22 1798545785000 1798545785000
11 r23 1798545785000 1798545785000
12 r27 1798545785000 1798545785000
13 r5 1798545785000 1798545785000
14 r12 1798545785000 1798545785000
15 r20 1798545785000 1798545785000
16 f4 1798545785000 1798545785000
17 f10 1798545785000 1798545785000
18 f11 1798545785000 1798545785000
19 f26 1798545785000 1798545785000
20 f28 1798545785000 1798545785000
21 f29 1798545785000 1798545785000
');
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 1, 'round', 1798545789000, 1798545789000, '', 0, '1,9,1fcfffffbfdf', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 2, 'r1', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 1, '0,1,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 3, 'r2', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 2, '0,2,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 4, 'r4', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 3, '0,4,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 5, 'r5', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 4, '0,5,203', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 6, 'r6', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 5, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 7, 'r8', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 6, '0,8,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 8, 'r14', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 7, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 9, 'r45', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 8, '0,45,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 10, 'r54', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 9, '0,54,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 11, 'r55', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 10, '0,55,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 12, 'r56', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 11, '0,56,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 13, 'r57', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 12, '0,57,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 14, 'r59', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 13, '0,59,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 15, 'r61', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 14, '0,61,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 16, 'r64', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 15, '0,64,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 17, 'r65', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 16, '0,65,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 18, 'r67', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 17, '0,67,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 19, 'r68', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 18, '0,68,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 20, 'r69', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 19, '0,69,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 21, 'r70', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 20, '0,70,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 22, 'r71', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 21, '0,71,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 23, 'r72', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 22, '0,72,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 24, 'r73', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 23, '0,73,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 25, 'r74', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 24, '0,74,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 26, 'r75', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 25, '0,75,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 27, 'r76', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 26, '0,76,1', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 28, 'r77', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 27, '1,0,1e004d400400000800089', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 29, 'r78', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 28, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 30, 'r79', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 29, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('d35f4d6f024dce0993a0', 31, 'r80', 1798545799000, 1798545799000, '1-6e550a84ac6a450fb6a8e7a05bdb8a7c', 30, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 1, 'round', 1798545789000, 1798545789000, '', 0, '1,9,1fcfffffbfdf', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 2, 'r1', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 1, '0,1,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 3, 'r2', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 2, '0,2,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 4, 'r4', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 3, '0,4,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 5, 'r5', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 4, '0,5,203', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 6, 'r6', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 5, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 7, 'r8', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 6, '0,8,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 8, 'r14', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 7, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 9, 'r45', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 8, '0,45,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 10, 'r54', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 9, '0,54,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 11, 'r55', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 10, '0,55,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 12, 'r56', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 11, '0,56,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 13, 'r57', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 12, '0,57,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 14, 'r59', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 13, '0,59,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 15, 'r61', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 14, '0,61,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 16, 'r64', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 15, '0,64,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 17, 'r65', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 16, '0,65,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 18, 'r67', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 17, '0,67,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 19, 'r68', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 18, '0,68,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 20, 'r69', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 19, '0,69,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 21, 'r70', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 20, '0,70,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 22, 'r71', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 21, '0,71,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 23, 'r72', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 22, '0,72,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 24, 'r73', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 23, '0,73,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 25, 'r74', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 24, '0,74,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 26, 'r75', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 25, '0,75,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 27, 'r76', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 26, '0,76,1', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 28, 'r77', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 27, '1,0,1e004d400400000800089', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 29, 'r78', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 28, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 30, 'r79', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 29, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('fab750fa3dfac46dd53a', 31, 'r80', 1798545809000, 1798545809000, '2-e62f00a3b8824d2c9b1340ce4381124e', 30, '0,0,0', NULL);
INSERT INTO public.moves VALUES ('e7210653e3ed9e94cbb7', 1, 'r0', 1798545809000, 1798545809000, '779970e837504e6fb7542f17a899125a', 1, '1,0,30003000300070007', NULL);
INSERT INTO public.moves VALUES ('e7210653e3ed9e94cbb7', 2, 'hint', 1798545810000, 1798545810000, '779970e837504e6fb7542f17a899125a', 2, '1,0,0', NULL);
INSERT INTO public.moves VALUES ('aa40f1e9e03cfadc67a0', 1, 'r0', 1798545810000, 1798545810000, '08e29c19e5984104889388de6f95d2f8', 1, '1,0,1e001f001f001f000f000f', NULL);
INSERT INTO public.moves VALUES ('aa40f1e9e03cfadc67a0', 2, 'hint', 1798545811000, 1798545811000, '08e29c19e5984104889388de6f95d2f8', 2, '1,0,0', NULL);


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.players VALUES ('da80b2fd25d88244c5c61643554cbf68', 'First', true);
INSERT INTO public.players VALUES ('d2c700f8e11ce07543a9926f86a91230', 'Second', false);


--
-- Data for Name: practice; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.results VALUES (1, 'b6e6a3cced0b28608a60', 'da80b2fd25d88244c5c61643554cbf68', '9x9/10', true, NULL, 'e0e5b61fc2bced3047e5a4b73b2e2ebd', 20000, true, 1798545620000, '{"before":[0,0,0,0,null,null],"won":true,"at_once":false,"assisted":false,"time_ms":20000,"table_ms":20000,"three_bv":18,"solved":18,"clicks":22,"turn":22,"ended_at":1798545620000}', true, 'hard', 'random', false, false, 20000);
INSERT INTO public.results VALUES (2, 'cfb49f9fb95e00986c39', 'da80b2fd25d88244c5c61643554cbf68', '16x16/40', false, NULL, '2fd44071da764504b68cf5023987a603', NULL, true, 1798545690000, '{"before":[0,0,0,0,null,null],"won":true,"at_once":false,"assisted":false,"time_ms":70000,"table_ms":70000,"three_bv":68,"solved":68,"clicks":93,"turn":93,"ended_at":1798545690000}', true, '', 'random', true, false, 70000);
INSERT INTO public.results VALUES (3, '941073efc55dbb06191f', 'da80b2fd25d88244c5c61643554cbf68', '16x16/40', true, '2026-12-01', 'de411601c20be0593ccc432a5c02c49b', NULL, false, 1798545780000, '{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":90000,"table_ms":90000,"three_bv":52,"solved":52,"clicks":190,"turn":190,"ended_at":1798545780000}', true, '', 'late', false, false, NULL);
INSERT INTO public.results VALUES (4, 'b76c0cd00931042c74fe', 'd2c700f8e11ce07543a9926f86a91230', '5x5/2', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 3000, false, 1798545783000, '{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":3000,"table_ms":3000,"three_bv":2,"solved":2,"clicks":2,"turn":2,"ended_at":1798545783000}', true, '', 'given', false, true, NULL);
INSERT INTO public.results VALUES (5, '6e3c5a1f752390f4594f', 'da80b2fd25d88244c5c61643554cbf68', '5x5/2', false, NULL, '0c79c74b1718ead3120eed593cf66c43', 2000, false, 1798545785000, '{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":2000,"table_ms":2000,"three_bv":2,"solved":2,"clicks":2,"turn":2,"ended_at":1798545785000}', true, '', 'given', false, false, NULL);
INSERT INTO public.results VALUES (6, 'd35f4d6f024dce0993a0', 'da80b2fd25d88244c5c61643554cbf68', '9x9/10', true, NULL, '622977b5309ca9292cfd0b963c47ebcc', NULL, false, 1798545799000, '{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":10000,"table_ms":10000,"three_bv":19,"solved":19,"clicks":27,"turn":28,"ended_at":1798545799000}', true, '', 'race', false, false, NULL);
INSERT INTO public.results VALUES (7, 'fab750fa3dfac46dd53a', 'd2c700f8e11ce07543a9926f86a91230', '9x9/10', true, NULL, '622977b5309ca9292cfd0b963c47ebcc', NULL, false, 1798545809000, '{"before":null,"won":true,"at_once":false,"assisted":false,"time_ms":20000,"table_ms":20000,"three_bv":19,"solved":19,"clicks":27,"turn":28,"ended_at":1798545809000}', true, '', 'race', false, false, NULL);


--
-- Data for Name: reviews; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reviews VALUES ('b6e6a3cced0b28608a60', 22, 1, NULL, NULL, '{"is_complete":true,"moments":[{"turn":2,"time_ms":20000,"verdict":"needless-guess","tried":[0],"risk":0.16666666666666666,"better":5,"better_risk":0.0,"think_ms":20000,"facts":{"kind":"needless-guess","width":9,"total_mines":10,"exact":true,"settled":5,"proof":[{"rule":"one-clue","clues":[{"at":7,"need":1,"cells":[6]}],"safe":[],"mines":[6],"premises":[]},{"rule":"one-clue","clues":[{"at":15,"need":0,"cells":[5]}],"safe":[5],"mines":[],"premises":[6]}],"numbers":[[7,1],[15,1]],"hit":{"cell":0,"chance":0.16666666666666666},"was_unlucky":false,"in_hindsight":false,"is_proof_too_long":false,"is_nudge":false,"needs_count":false}}],"idle_clicks":2,"counts":{"proved-mine":0,"needless-guess":1,"forced-guess":0,"undecided":0,"long-think":0},"survival":0.8333333333333334}');
INSERT INTO public.reviews VALUES ('cfb49f9fb95e00986c39', 93, 0, NULL, 47, '{"is_complete":true,"moments":[{"turn":2,"time_ms":70000,"verdict":"long-think","tried":[76],"better":90,"better_risk":0.0,"think_ms":70000,"facts":{"kind":"safe","width":16,"total_mines":40,"exact":true,"settled":90,"proof":[{"rule":"one-clue","clues":[{"at":123,"need":1,"cells":[108]}],"safe":[],"mines":[108],"premises":[]},{"rule":"one-clue","clues":[{"at":107,"need":0,"cells":[90,91,92]}],"safe":[90,91,92],"mines":[],"premises":[108]}],"numbers":[[123,1],[107,1]],"was_unlucky":false,"in_hindsight":true,"is_proof_too_long":false,"is_nudge":false,"needs_count":false}},{"turn":92,"time_ms":70000,"verdict":"forced-guess","tried":[238],"risk":0.5,"think_ms":0,"by_mode":"made-safe"}],"idle_clicks":13,"counts":{"proved-mine":0,"needless-guess":0,"forced-guess":1,"undecided":0,"long-think":1},"guess_mode":"strict"}');


--
-- Data for Name: rooms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rooms VALUES ('32850697', 'race', 'da80b2fd25d88244c5c61643554cbf68', 1799193600000, false, 7, 2, '', true);


--
-- Data for Name: rounds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rounds VALUES ('32850697', 1, '81f583679f3dc00ed3066dbd76277208', '9,9,4d400400000800089,40', '', 1798545789000, 1798545809000, true, 60, '[[1,1,100,1.0,10000,0,null],[2,2,75,1.0,20000,0,null]]', false);
INSERT INTO public.rounds VALUES ('32850697', 2, '02db67857c30d29bb90dd3bba6359e23', '9,9,4020100080100104200c,40', '', 1798545809000, 1799193600000, false, 5, NULL, true);


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seats VALUES ('32850697', 1, 'da80b2fd25d88244c5c61643554cbf68', 'taken', 'First 5b');
INSERT INTO public.seats VALUES ('32850697', 2, 'd2c700f8e11ce07543a9926f86a91230', 'taken', 'Second 5b');


--
-- Data for Name: server; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.server VALUES ('secret_key', '5025829d85d96812f1fa0a0c2662b3f0bed6fbff60d73c73da50d13c9a2b30da');


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tallies VALUES ('da80b2fd25d88244c5c61643554cbf68', '9x9/10', true, 'hard', false, 1, 1, 1, 1, 20000, 0.9);
INSERT INTO public.tallies VALUES ('da80b2fd25d88244c5c61643554cbf68', '16x16/40', false, '', true, 1, 1, 1, 1, 70000, 0.9714285714285714);


--
-- Data for Name: tries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tries VALUES ('da80b2fd25d88244c5c61643554cbf68', '8dc4cfa3490e', 'counting 806 o*..F./*o..FF/.o..../**..../o*F.FF', 'ba7192a55624474fc604', true, false, 1798545785000);


--
-- Name: answers_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.answers_id_seq', 1, false);


--
-- Name: results_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.results_id_seq', 7, true);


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
-- Name: tries_by_puzzle; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tries_by_puzzle ON public.tries USING btree (puzzle);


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


