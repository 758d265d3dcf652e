/* Plays a script of the corpus from standard input. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fray.h"

static uint64_t battle, saved;
static fray_system systems[3];
static fray_options options = {.size = sizeof options, .system_size = sizeof *systems, .systems = systems};

static char *room;
static size_t room_size, count;

static void check(int32_t status) {
    if (status == FRAY_OK) return;
    char message[1000];
    fray_error_message(message, sizeof message, NULL);
    fprintf(stderr, "status %d: %s\n", status, message);
    exit(1);
}

/* Makes a call that fills room, with more of it if it needs more. */
#define FILL(unit, call) \
    for (int32_t status; (status = (call)) == FRAY_SHORT_BUFFER || (check(status), 0);) room = realloc(room, room_size = (count + 1) * (unit))

static char *read_file(const char *path, size_t *length) {
    static char text[1 << 16];
    FILE *file = fopen(path, "rb");
    if (!file) exit(1);
    *length = fread(text, 1, sizeof text, file);
    fclose(file);
    return text;
}

/* ---- Tables ---- */

static char line[4096];
static size_t rows;
static uint32_t digest = 2166136261u;

static void add_number(const char *field, int64_t value) {
    if (value != 0) sprintf(line + strlen(line), " %s=%" PRId64, field, value);
}

static void add_name(const char *field, int32_t number) {
    char text[100];
    check(fray_battle_name(battle, number, text, sizeof text, NULL));
    if (*text) sprintf(line + strlen(line), " %s=%s", field, text);
}

static void end_row(void) {
    strcat(line, "\n");
    for (const char *letter = line; *letter; letter++) digest = (digest ^ (unsigned char)*letter) * 16777619u;
    if (rows++ < 3) printf(">%s", line);
    *line = 0;
}

static void end_table(void) {
    printf("> %zu in all, %08" PRIx32 "\n", rows, digest);
    rows = 0;
    digest = 2166136261u;
}

#define I(field) add_number(#field, record->field)
#define N(field) add_name(#field, record->field)
#define TABLE(type, reader, ...) \
    do { \
        FILL(sizeof(type), reader(battle, (type *)room, sizeof(type), room_size / sizeof(type), &count)); \
        for (size_t row = 0; row < count; row++, end_row()) { \
            const type *record = (const type *)room + row; \
            __VA_ARGS__; \
        } \
        end_table(); \
    } while (0)

static void print_events(int32_t (*reader)(uint64_t, fray_event *, size_t, size_t, size_t *)) {
    TABLE(fray_event, reader, N(type), I(source), I(target), N(skill), I(slot), I(beat), I(from_q), I(from_r), I(to_q), I(to_r),
          I(due), I(chance), N(outcome), I(damage), I(healing), I(cancelled), N(range), N(previous_range), N(condition), I(killer),
          I(blow), I(wave), N(cause), N(reaction), I(amount), N(resource), I(stacks), I(ticks), N(squad), N(order), N(terrain));
}

static void print_ground(int32_t (*reader)(uint64_t, fray_ground *, size_t, size_t, size_t *)) {
    TABLE(fray_ground, reader, I(q), I(r), N(terrain), I(wall), I(cost), I(blocks_sight));
}

static void print_values(const char *words) {
    int32_t kind = *words == 's' ? FRAY_STAT : *words == 'r' ? FRAY_RESOURCE : FRAY_CONDITION;
    FILL(8, fray_battle_values(battle, kind, strchr(words, ' ') + 1, (int64_t *)room, room_size / 8, &count));
    for (size_t row = 0; row < count; row++, end_row()) add_number("value", ((int64_t *)room)[row]);
    end_table();
}

static void print_state(void) {
    fray_state state;
    uint64_t hash, handshake;
    char winner[100];
    check(fray_battle_state(battle, &state, sizeof state));
    check(fray_battle_name(battle, state.winner, winner, sizeof winner, NULL));
    check(fray_battle_hash(battle, &hash));
    check(fray_battle_handshake(battle, &handshake));
    printf("> seed %" PRIu64 ", tick %d, outcome %d, winner [%s], population %d, hash %016" PRIx64 ", handshake %016" PRIx64 "\n",
           state.seed, state.tick, state.outcome, winner, state.population, hash, handshake);
}

/* ---- Playing ---- */

static int32_t bolt(uint64_t own, int32_t phase, void *purpose) {
    size_t events;
    int32_t drawn;
    char command[100];
    fray_battle_events(own, NULL, sizeof(fray_event), 0, &events);
    check(fray_battle_random(own, purpose, 7, phase, &drawn));
    int length = sprintf(command, "{\"format\":1,\"type\":\"damage\",\"character\":%d,\"amount\":%zu}", 1 + drawn, 1 + events);
    int32_t status = fray_battle_do(own, command, (size_t)length);
    return status != FRAY_OK && status != FRAY_REFUSED;
}

static void add_systems(void) {
    static const char *names[] = {"bolt-0", "bolt-1", "bolt-2"};
    static char purpose[] = "bolt";
    for (int32_t phase = FRAY_BEFORE_DECISION; phase <= FRAY_AFTER_UPKEEP; phase++) {
        systems[options.system_count++] = (fray_system){.name = names[phase], .events = "card_played", .update = bolt, .context = purpose, .phase = phase};
    }
}

static void open_file(char *words) {
    fray_options seeded = options;
    size_t length;
    const char *text = read_file(strtok(words, " "), &length);
    seeded.flags = FRAY_OPTION_SEED;
    seeded.seed = strtoull(strtok(NULL, " "), NULL, 10);
    check(fray_battle_new(text, length, &seeded, &battle));
}

static void reload(const char *path) {
    fray_file file = {.name = path};
    uint64_t content;
    file.text = read_file(path, &file.length);
    check(fray_content_new(&file, sizeof file, 1, NULL, &content));
    check(fray_battle_reload(battle, content));
    check(fray_content_free(content));
}

static void play_recording(void) {
    uint64_t replay;
    FILL(1, fray_battle_replay(battle, room, room_size, &count));
    check(fray_replay_new(room, count, &replay));
    check(fray_battle_from_replay(replay, &options, &battle));
    for (int32_t finished = 0; !finished;) check(fray_replay_advance(replay, battle, &finished));
    check(fray_replay_free(replay));
}

#define ON(word) else if (strcmp(verb, word) == 0)

static void play(const char *verb, char *rest) {
    uint64_t before = battle;
    if (strcmp(verb, "systems") == 0) add_systems();
    ON("open") open_file(rest);
    ON("stock") {
        uint64_t content;
        check(fray_content_stock(rest, NULL, &content));
        check(fray_battle_from_content(content, &options, &battle));
        check(fray_content_free(content));
    }
    ON("listen") check(fray_battle_set_events(battle, rest));
    ON("step") check(fray_battle_step(battle, atoi(rest)));
    ON("reset") check(fray_battle_reset(battle, strtoull(rest, NULL, 10)));
    ON("reload") reload(rest);
    ON("do") {
        int32_t done = fray_battle_do(battle, rest, strlen(rest));
        if (done != FRAY_REFUSED) check(done);
        TABLE(fray_result, fray_battle_results, N(reason), I(character), I(slot));
        print_events(fray_battle_command_events);
    }
    ON("ask") {
        FILL(1, fray_battle_ask(battle, rest, strlen(rest), room, room_size, &count));
        printf("> %s\n", room);
    }
    ON("checkpoint") check(fray_battle_checkpoint(battle, saved));
    ON("rollback") check(fray_battle_rollback(battle, saved));
    ON("record") check(fray_battle_record(battle));
    ON("fork") check(fray_battle_fork(before, &battle));
    ON("reopen") {
        FILL(1, fray_battle_snapshot(battle, room, room_size, &count));
        check(fray_battle_from_snapshot(room, count, &options, &battle));
    }
    ON("replay") play_recording();
    ON("state") print_state();
    ON("characters") TABLE(fray_character, fray_battle_characters, I(id), I(q), I(r), I(hp), I(max_hp), N(faction), N(team), N(archetype),
                           N(name), N(squad), I(facing), I(player), I(stamina), I(max_stamina), I(balance));
    ON("cards") TABLE(fray_card, fray_battle_cards, I(owner), N(skill), N(action), I(slot), I(target), I(q), I(r), I(due), I(start), I(end), I(commanded));
    ON("engagements") TABLE(fray_engagement, fray_battle_engagements, I(a), I(b), N(range), I(pressure), I(control));
    ON("events") print_events(fray_battle_events);
    ON("ground") print_ground(fray_battle_ground);
    ON("changed") print_ground(fray_battle_changed_ground);
    ON("values") print_values(rest);
    else puts("> unknown verb");
    if (before != 0 && battle != before) check(fray_battle_free(before));
}

int main(void) {
    static char text[1 << 16];
    check(fray_checkpoint_new(&saved));
    while (fgets(text, sizeof text, stdin)) {
        if (*text == '>') continue;
        fputs(text, stdout);
        const char *verb = strtok(text, " \n");
        play(verb, strtok(NULL, "\n"));
    }
    check(fray_checkpoint_free(saved));
    check(fray_battle_free(battle));
    free(room);
    return 0;
}
