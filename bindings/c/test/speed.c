/* Prints the CPU time of the fastest of some warm plays of armies, and of reading its 10,000 characters. */
#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "fray.h"

static fray_character characters[10000];

static double least(double best, clock_t began, int times) {
    double taken = 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC / times;
    return taken < best ? taken : best;
}

int main(void) {
    uint64_t content, battle, hash;
    double play = 1e9, read = 1e9;
    int32_t failed = fray_content_stock("armies", NULL, &content) || fray_battle_from_content(content, NULL, &battle);
    for (int round = 0; round < 8 && !failed; round++) {
        size_t count;
        failed |= fray_battle_reset(battle, 1);
        clock_t began = clock();
        for (int again = 0; again < 200; again++) failed |= fray_battle_characters(battle, characters, sizeof *characters, 10000, &count);
        read = least(read, began, 200);
        began = clock();
        failed |= fray_battle_step(battle, 100);
        play = least(play, began, 100);
    }
    if (failed || fray_battle_hash(battle, &hash)) return 1;
    printf("C:          %.3f ms a tick, %.3f ms to read, hash %016" PRIx64 "\n", play, read, hash);
    return 0;
}
