/* Plays a small battle, and says who falls.
 *
 *   cc bindings/c/example.c -Ibindings/c -Lbin -lfray -Wl,-rpath,bin -o bin/example && bin/example
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fray.h"

static const char scenario[] =
    "format: 2\n"
    "armies:\n"
    "  - {faction: blue, archetypes: [swordsman, archer], count: 4, at: [-3, 0], width: 2}\n"
    "  - {faction: red, archetypes: [brawler], count: 4, at: [2, 0], width: 2}\n";

static void check(int32_t status) {
    if (status != FRAY_OK) {
        char message[1000];
        fray_error_message(message, sizeof message, NULL);
        fprintf(stderr, "%s\n", message);
        exit(1);
    }
}

int main(void) {
    fray_options options = {.size = sizeof options, .flags = FRAY_OPTION_SEED, .seed = 7, .events = "death"};
    uint64_t battle;
    check(fray_battle_new(scenario, strlen(scenario), &options, &battle));

    const char *trap = "{\"format\":1,\"type\":\"damage\",\"character\":5,\"amount\":60}";
    check(fray_battle_do(battle, trap, strlen(trap)));

    fray_state state;
    do {
        fray_event deaths[8];
        size_t count;
        check(fray_battle_step(battle, 1));
        check(fray_battle_state(battle, &state, sizeof state));
        check(fray_battle_events(battle, deaths, sizeof *deaths, 8, &count));
        for (size_t i = 0; i < count; i++) {
            printf("Tick %d: %d falls to %d.\n", state.tick, deaths[i].source, deaths[i].killer);
        }
    } while (state.outcome == FRAY_ACTIVE);

    char winner[100];
    uint64_t hash;
    check(fray_battle_name(battle, state.winner, winner, sizeof winner, NULL));
    check(fray_battle_hash(battle, &hash));
    printf("%s wins with %d left. The hash is %016" PRIx64 ".\n", winner, state.population, hash);
    check(fray_battle_free(battle));
    return 0;
}
