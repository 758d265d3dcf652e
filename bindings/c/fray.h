/*
 * Fray: deterministic combat simulation, as a flat C interface. docs/bindings.md is the guide.
 *
 * Statuses   Every function returns FRAY_OK, which is 0, or another status. fray_error_message says why.
 * Handles    Battles, content, checkpoints and replays are checked 64-bit numbers. None is 0, and none is
 *            given twice. A function that fails to make one sets it to 0.
 * Memory     The library keeps no pointer of yours past the call, but for a system's update and context.
 *            You free nothing but handles. Text is UTF-8, and ends in a zero unless a length goes with it.
 * Buffers    A function that fills a buffer takes its capacity, and reports the length or count of the
 *            whole result. If that doesn't fit, the status is FRAY_SHORT_BUFFER: make room and call again.
 *            A NULL buffer with no capacity just asks. Text also needs room for a closing zero, which its
 *            length leaves out. Text that doesn't fit is cut, and its length pointer may be NULL.
 * Records    Pass the sizeof of a record with it. Later versions add fields only at the end, and write just
 *            the size that you give. A field that the library doesn't have is 0.
 * Names      A field marked "name" is a number in its battle's table of names, and 0 is the empty name.
 *            A number keeps its meaning while the battle lives, but differs between battles.
 * Fractions  A field marked "fixed" counts in parts of FRAY_ONE.
 * Threads    Separate battles can run on separate threads, and can share content and replays. A battle or
 *            a checkpoint is for one thread at a time, and a second gets FRAY_BUSY.
 * Process    Don't unload the library, or use it in the child of a fork. Install any handler of SIGSEGV
 *            before it loads.
 */
#ifndef FRAY_H
#define FRAY_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* This goes up with each addition. Nothing is ever changed or taken away. */
#define FRAY_ABI_VERSION 1

enum { FRAY_ONE = 10000 };

/* ---- Statuses ---- */

enum {
    FRAY_OK = 0,
    FRAY_BAD_ARGUMENT = 1,    /* a null pointer, a wrong size, or a value out of range */
    FRAY_BAD_HANDLE = 2,      /* freed, never made, or of another kind */
    FRAY_SHORT_BUFFER = 3,
    FRAY_BAD_CONTENT = 4,     /* mistakes in a scenario or its rules */
    FRAY_BAD_DATA = 5,        /* a command, question, snapshot or replay that can't be read */
    FRAY_REFUSED = 6,         /* well formed, but the battle doesn't allow it */
    FRAY_BUSY = 7,            /* in use by another thread, or not allowed in a callback */
    FRAY_DESYNC = 8,          /* a replay plays differently from its recording */
    FRAY_CALLBACK_FAILED = 9, /* a system returned other than 0 */
    FRAY_INTERNAL = 10        /* a fault in Fray: roll the battle back, or free it */
};

/* The FRAY_ABI_VERSION of the library that is loaded. */
int32_t fray_abi_version(int32_t *version);

/* The message of this thread's last failure. No success clears it, and neither do these two functions. */
int32_t fray_error_message(char *text, size_t capacity, size_t *length);
/* The same as JSON: "status" and "message", with a refusal's "reason", a desync's "tick", or content's
 * "problems", each of which has "file", "line", "column", "field", "cause" and "source". */
int32_t fray_error_json(char *text, size_t capacity, size_t *length);

/* ---- Content ---- */

typedef struct fray_file {
    const char *name; /* a relative path, as an include would give it */
    const char *text; /* YAML or JSON */
    size_t length;
} fray_file;

/* Loads the first file, which may include the others. The disk is never read. Overrides may be NULL, or
 * are lines such as "skills.thrust.damage=25". */
int32_t fray_content_new(const fray_file *files, size_t file_size, size_t count, const char *overrides, uint64_t *content);
/* Loads a stock scenario, such as "duel" or "armies". */
int32_t fray_content_stock(const char *name, const char *overrides, uint64_t *content);
/* Its battles play on. */
int32_t fray_content_free(uint64_t content);
/* Identifies all that can change the play of a battle, but for the seed. */
int32_t fray_content_fingerprint(uint64_t content, uint64_t *fingerprint);
/* The whole content as one JSON file, with the stock, includes and overrides merged in. */
int32_t fray_content_json(uint64_t content, char *text, size_t capacity, size_t *length);
/* What is legal but surely wrong, as a JSON array of problems. */
int32_t fray_content_warnings(uint64_t content, char *text, size_t capacity, size_t *length);

/* ---- Options, and a game's own systems ---- */

enum {
    FRAY_BEFORE_DECISION = 0, /* sees the state that the tick begins with */
    FRAY_BEFORE_UPKEEP = 1,   /* sees this tick's cards and effects, and those at 0 HP, whom healing can save */
    FRAY_AFTER_UPKEEP = 2     /* sees the state that the tick ends with */
};

/* A system runs on the thread that steps, once a tick. It may read its battle, ask, draw and give commands.
 * Whatever steps, copies, stores or frees that battle gets FRAY_BUSY. Replays and rollbacks run it again, so
 * keep its state in stats and resources, and take its chance from fray_battle_random.
 *
 * Return 0. Anything else makes the step return FRAY_CALLBACK_FAILED once the tick has finished. Never
 * leave by longjmp or an exception. */
typedef int32_t (*fray_update)(uint64_t battle, int32_t phase, void *context);

typedef struct fray_system {
    const char *name;   /* The handshake covers it, and a snapshot opens only with the same systems. */
    const char *events; /* the types that it reads from this tick so far, or NULL */
    fray_update update;
    void *context;
    int32_t phase;
    int32_t reserved;   /* 0 */
} fray_system;

enum {
    FRAY_OPTION_SEED = 1,     /* use the seed below in place of the content's */
    FRAY_OPTION_TALLY = 2,    /* count each slot's cards and damage, for the question "tally" */
    FRAY_OPTION_ADDITIONS = 4 /* open a snapshot or a replay from before some of the systems were added */
};

/* Zero the whole of it, and set size. */
typedef struct fray_options {
    uint32_t size;        /* sizeof(fray_options) */
    uint32_t flags;
    uint64_t seed;
    int32_t workers;      /* threads that a large battle may use in a step; 0 is 1. Results are the same. */
    uint32_t reserved;    /* 0 */
    uint32_t system_size; /* sizeof(fray_system) */
    uint32_t system_count;
    const fray_system *systems;
    const char *events;   /* the types to record, such as "attack death", or "all"; NULL is none */
} fray_options;

/* ---- Battles ---- */

/* Makes a battle from the text of one content file. Wherever options are taken, they may be NULL. */
int32_t fray_battle_new(const char *text, size_t length, const fray_options *options, uint64_t *battle);
int32_t fray_battle_from_content(uint64_t content, const fray_options *options, uint64_t *battle);
/* An independent copy with the same options, and no events or recording. */
int32_t fray_battle_fork(uint64_t battle, uint64_t *fork);
int32_t fray_battle_free(uint64_t battle);

/* Plays some ticks, or fewer if the battle ends. Only the last tick's events are kept. */
int32_t fray_battle_step(uint64_t battle, int32_t ticks);
/* Starts again with a seed, and stops any recording. */
int32_t fray_battle_reset(uint64_t battle, uint64_t seed);
/* Changes the rules of a battle in play, or refuses and changes nothing. */
int32_t fray_battle_reload(uint64_t battle, uint64_t content);
/* Replaces the types of event that are recorded, which are written as in fray_options. */
int32_t fray_battle_set_events(uint64_t battle, const char *events);

/* A hash of the state, the same in every language and on every platform. Print it as 16 hex digits. */
int32_t fray_battle_hash(uint64_t battle, uint64_t *hash);
/* One value for peers to compare before they play. It covers the content, the state and the systems' names. */
int32_t fray_battle_handshake(uint64_t battle, uint64_t *handshake);
/* A number from 0 to bound - 1 that depends only on the seed, the tick, the purpose and the key. */
int32_t fray_battle_random(uint64_t battle, const char *purpose, int32_t bound, int32_t key, int32_t *number);

/* ---- Reading ---- */

enum { FRAY_ACTIVE = 0, FRAY_VICTORY = 1, FRAY_DRAW = 2, FRAY_TIMEOUT = 3 };

typedef struct fray_state {
    uint64_t seed;
    int32_t tick;       /* the number played, and so that of the coming one */
    int32_t outcome;
    int32_t winner;     /* name of a team */
    int32_t population;
    int32_t radius;     /* of the board */
    int32_t name_count; /* The names so far are numbered from 0 up to this. */
} fray_state;

typedef struct fray_character {
    int32_t id;          /* from 1, and never reused */
    int32_t q;           /* grows to the east */
    int32_t r;           /* grows to the south-east */
    int32_t hp;
    int32_t max_hp;
    int32_t faction;     /* name */
    int32_t team;        /* name */
    int32_t archetype;   /* name */
    int32_t name;        /* name */
    int32_t squad;       /* name */
    int32_t facing;      /* 0 is east, and on clockwise to 5; -1 is none */
    int32_t player;      /* 1 if it acts on commands only */
    int32_t stamina;     /* fixed, after paying for commanded cards */
    int32_t max_stamina; /* fixed */
    int32_t balance;     /* fixed */
} fray_character;

typedef struct fray_card {
    int32_t owner;
    int32_t skill;     /* name */
    int32_t action;    /* name */
    int32_t slot;
    int32_t target;    /* 0 if it has none */
    int32_t q;         /* the locked hex, or a move's destination */
    int32_t r;
    int32_t due;       /* the tick in which it acts */
    int32_t start;     /* It covers the beats from start up to end. */
    int32_t end;
    int32_t commanded; /* 1 if it can still be withdrawn: hide it from opponents */
} fray_card;

typedef struct fray_engagement {
    int32_t a;        /* the lower id */
    int32_t b;
    int32_t range;    /* name */
    int32_t pressure; /* fixed: a's share */
    int32_t control;  /* fixed: a's share */
} fray_engagement;

typedef struct fray_ground {
    int32_t q;
    int32_t r;
    int32_t terrain; /* name; 0 for plain ground and for a wall */
    int32_t wall;
    int32_t cost;    /* of entering, for those whose tags have no cost of their own; 0 if they can't */
    int32_t blocks_sight;
} fray_ground;

/* docs/events.md lists the fields of each type. The others are 0. */
typedef struct fray_event {
    int32_t type;           /* name */
    int32_t source;
    int32_t target;
    int32_t skill;          /* name */
    int32_t slot;
    int32_t beat;
    int32_t from_q;
    int32_t from_r;
    int32_t to_q;
    int32_t to_r;
    int32_t due;
    int32_t chance;         /* fixed */
    int32_t outcome;        /* name */
    int32_t damage;
    int32_t healing;
    int32_t cancelled;
    int32_t range;          /* name */
    int32_t previous_range; /* name */
    int32_t condition;      /* name */
    int32_t killer;
    int32_t blow;
    int32_t wave;
    int32_t cause;          /* name */
    int32_t reaction;       /* name */
    int64_t amount;         /* fixed */
    int32_t resource;       /* name */
    int32_t stacks;
    int32_t ticks;
    int32_t squad;          /* name */
    int32_t order;          /* name */
    int32_t terrain;        /* name */
} fray_event;

int32_t fray_battle_state(uint64_t battle, fray_state *state, size_t size);
/* The living, in id order. */
int32_t fray_battle_characters(uint64_t battle, fray_character *records, size_t size, size_t capacity, size_t *count);
/* Wind-ups and commanded cards, by owner and in timeline order. */
int32_t fray_battle_cards(uint64_t battle, fray_card *records, size_t size, size_t capacity, size_t *count);
int32_t fray_battle_engagements(uint64_t battle, fray_engagement *records, size_t size, size_t capacity, size_t *count);
/* The last tick's events, of the types that the battle records. */
int32_t fray_battle_events(uint64_t battle, fray_event *records, size_t size, size_t capacity, size_t *count);
/* Every hex of the board as it is now, row by row. */
int32_t fray_battle_ground(uint64_t battle, fray_ground *records, size_t size, size_t capacity, size_t *count);
/* Only the hexes whose terrain isn't what the content gave them. */
int32_t fray_battle_changed_ground(uint64_t battle, fray_ground *records, size_t size, size_t capacity, size_t *count);

enum { FRAY_STAT = 0, FRAY_RESOURCE = 1, FRAY_CONDITION = 2 };

/* One fixed value for each character, in the order of fray_battle_characters. A condition's is FRAY_ONE
 * while it is active, and 0 otherwise. */
int32_t fray_battle_values(uint64_t battle, int32_t kind, const char *name, int64_t *values, size_t capacity, size_t *count);

/* The text of a name. */
int32_t fray_battle_name(uint64_t battle, int32_t number, char *text, size_t capacity, size_t *length);
/* The number that records use for a name, whether or not one has used it yet. Spelling must be exact. */
int32_t fray_battle_name_number(uint64_t battle, const char *name, int32_t *number);

/* Answers a question in JSON, such as {"ask":"explain","character":3} or {"ask":"preview","command":{...}},
 * and changes nothing. docs/bindings.md lists the questions. */
int32_t fray_battle_ask(uint64_t battle, const char *question, size_t question_length, char *answer, size_t capacity, size_t *length);

/* ---- Commands ---- */

typedef struct fray_result {
    int32_t reason;    /* name, if it was refused */
    int32_t character; /* that a spawn made */
    int32_t slot;      /* that an assignment or a duplication made */
} fray_result;

/* Carries out a batch of commands, such as {"format":1,"type":"damage","character":3,"amount":10}: a JSON
 * array of them, or any number in a row. If one can't be read, none is done, and the status is FRAY_BAD_DATA.
 * One that is refused changes nothing, the rest are still done, and the status is FRAY_REFUSED. */
int32_t fray_battle_do(uint64_t battle, const char *commands, size_t length);
/* What became of each command of the last batch. The question "results" has the refusals' words too. */
int32_t fray_battle_results(uint64_t battle, fray_result *records, size_t size, size_t capacity, size_t *count);
/* The events of the last batch, of the types that the battle records. */
int32_t fray_battle_command_events(uint64_t battle, fray_event *records, size_t size, size_t capacity, size_t *count);

/* ---- Checkpoints, snapshots and replays ---- */

/* A checkpoint is a copy of a battle in memory. Use one again and again: that allocates nothing. */
int32_t fray_checkpoint_new(uint64_t *checkpoint);
int32_t fray_checkpoint_free(uint64_t checkpoint);
int32_t fray_battle_checkpoint(uint64_t battle, uint64_t checkpoint);
/* Returns to a checkpoint of this battle, earlier or later, and takes any recording with it. */
int32_t fray_battle_rollback(uint64_t battle, uint64_t checkpoint);

/* A snapshot holds a battle and its content. It is the file that "sandbox resume" opens. */
int32_t fray_battle_snapshot(uint64_t battle, void *data, size_t capacity, size_t *length);
int32_t fray_battle_from_snapshot(const void *data, size_t length, const fray_options *options, uint64_t *battle);

/* Starts a recording from the present state, in place of any other. */
int32_t fray_battle_record(uint64_t battle);
/* What has been recorded so far. It is the file that "sandbox replay" checks. */
int32_t fray_battle_replay(uint64_t battle, void *data, size_t capacity, size_t *length);

int32_t fray_replay_new(const void *data, size_t length, uint64_t *replay);
int32_t fray_replay_free(uint64_t replay);
int32_t fray_replay_ticks(uint64_t replay, int32_t *first, int32_t *last);
/* The battle as it was when the recording began. */
int32_t fray_battle_from_replay(uint64_t replay, const fray_options *options, uint64_t *battle);
/* Gives the commands recorded at the battle's tick, plays it, and checks the hash. At the last tick it gives
 * the closing commands, and sets finished to 1: call it no more after that. */
int32_t fray_replay_advance(uint64_t replay, uint64_t battle, int32_t *finished);

#ifdef __cplusplus
}
#endif

#endif
