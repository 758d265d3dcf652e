/* What only a real host can show: threads, callbacks that re-enter, and mistakes that must not crash it. */
#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "fray.h"

static uint64_t content;

static int says(const char *words) {
    char message[500];
    fray_error_message(message, sizeof message, NULL);
    return strstr(message, words) != NULL;
}

static uint64_t start(const fray_options *options) {
    uint64_t battle;
    assert(fray_battle_from_content(content, options, &battle) == FRAY_OK);
    return battle;
}

static void mistakes_get_errors(void) {
    uint64_t battle = start(NULL), other = 9;
    size_t count;
    fray_character one[2] = {{0}, {.id = -5}};
    assert(fray_battle_new(NULL, 5, NULL, &other) == FRAY_BAD_ARGUMENT && other == 0 && says("null"));
    assert(fray_battle_new("skills: [", 9, NULL, &other) == FRAY_BAD_CONTENT && says("scenario:1"));
    assert(fray_battle_hash(battle, NULL) == FRAY_BAD_ARGUMENT);
    assert(fray_battle_characters(battle, one, sizeof *one, 1, &count) == FRAY_SHORT_BUFFER && count > 1 && one[1].id == -5);
    assert(fray_battle_do(battle, "{", 1) == FRAY_BAD_DATA);
    assert(fray_battle_step(content, 1) == FRAY_BAD_HANDLE);
    assert(fray_battle_free(battle) == FRAY_OK);
    assert(fray_battle_step(battle, 1) == FRAY_BAD_HANDLE && says("freed"));
    assert(fray_battle_free(battle) == FRAY_BAD_HANDLE);
}

static void *intrude(void *battle) {
    uint64_t hash;
    assert(fray_battle_hash(*(uint64_t *)battle, &hash) == FRAY_BUSY && says("another thread"));
    return NULL;
}

static int32_t misbehave(uint64_t battle, int32_t phase, void *calls) {
    uint64_t value;
    pthread_t thread;
    assert(phase == FRAY_BEFORE_UPKEEP);
    assert(fray_battle_hash(battle, &value) == FRAY_OK);
    assert(fray_battle_free(battle) == FRAY_BUSY);
    assert(fray_battle_fork(battle, &value) == FRAY_BUSY);
    assert(fray_battle_step(battle, 1) == FRAY_BUSY);
    assert(pthread_create(&thread, NULL, intrude, &battle) == 0 && pthread_join(thread, NULL) == 0);
    assert(says("middle of a tick")); /* The other thread's message is its own. */
    return ++*(int *)calls == 3 ? 42 : 0;
}

static void callbacks_are_fenced(void) {
    int calls = 0;
    fray_system system = {.name = "rogue", .update = misbehave, .context = &calls, .phase = FRAY_BEFORE_UPKEEP};
    fray_options options = {.size = sizeof options, .workers = 2, .system_size = sizeof system, .system_count = 1, .systems = &system};
    fray_state state;
    uint64_t battle = start(&options);
    assert(fray_battle_step(battle, 10) == FRAY_CALLBACK_FAILED && says("\"rogue\" returned 42"));
    assert(fray_battle_state(battle, &state, sizeof state) == FRAY_OK && state.tick == 3);
    assert(fray_battle_step(battle, 2) == FRAY_OK && calls == 5);
    assert(fray_battle_free(battle) == FRAY_OK);
}

static void *play(void *hash) {
    uint64_t battle = start(NULL);
    for (int tick = 0; tick < 60; tick++) assert(fray_battle_step(battle, 1) == FRAY_OK);
    assert(fray_battle_hash(battle, hash) == FRAY_OK && fray_battle_free(battle) == FRAY_OK);
    return NULL;
}

static void battles_run_side_by_side(void) {
    pthread_t threads[6];
    uint64_t alone, hashes[6];
    play(&alone);
    for (int i = 0; i < 6; i++) assert(pthread_create(&threads[i], NULL, play, &hashes[i]) == 0);
    for (int i = 0; i < 6; i++) assert(pthread_join(threads[i], NULL) == 0 && hashes[i] == alone);
}

int main(void) {
    int32_t version;
    assert(fray_abi_version(&version) == FRAY_OK && version == FRAY_ABI_VERSION);
    assert(fray_content_stock("siege", NULL, &content) == FRAY_OK);
    mistakes_get_errors();
    callbacks_are_fenced();
    battles_run_side_by_side();
    puts("C: the boundary holds");
    return 0;
}
