/* The arena's search in Ohanami: Monte Carlo over the unseen cards, with greedy playouts. */
#include <stdint.h>
#include <stdlib.h>

enum { BLUE, GREEN, GREY, PINK };
typedef struct { int low[3], high[3], count[4], score, hand[10], held, picked[2]; } Seat;
typedef struct { Seat seat[4]; int seats, round, deck[120], left; } State;

static uint64_t seed;

static unsigned below(unsigned n) {
    seed ^= seed << 13, seed ^= seed >> 7, seed ^= seed << 17;
    return (seed >> 32) * n >> 32;
}

static int colour(int c) { return c % 7 == 0 ? GREY : c % 3 == 0 ? GREEN : c % 2 == 0 ? BLUE : PINK; }

static float appeal(const Seat *p, int round, int card, int *row) {
    float worth[] = {3 * (4 - round), round < 3 ? 8 : 4, 7, p->count[PINK] + 7 - 2 * round}, top = 0;
    *row = -1;
    for (int r = 0; r < 3; r++) {
        float gap = !p->low[r] ? abs(card - 60) / 3.f : card < p->low[r] ? p->low[r] - card : card - p->high[r];
        float v = worth[colour(card)] - gap * .12f * (3.5f - round);
        if (gap >= 0 && v > top) top = v, *row = r;
    }
    return top;
}

static void place(Seat *p, int slot, int row) {
    int card = p->picked[slot];
    p->picked[slot] = 0;
    if (row < 0) return;
    if (!p->low[row] || card < p->low[row]) p->low[row] = card;
    if (card > p->high[row]) p->high[row] = card;
    p->count[colour(card)]++;
}

static void take(Seat *p, int slot, int card) {
    int i = 0;
    while (p->hand[i] != card) i++;
    p->picked[slot] = card, p->hand[i] = p->hand[--p->held];
}

static void place_picks(Seat *p, int round) {
    while (p->picked[0] || p->picked[1]) {
        int row[2];
        float a = p->picked[0] ? appeal(p, round, p->picked[0], row) : -1;
        float b = p->picked[1] ? appeal(p, round, p->picked[1], row + 1) : -1;
        place(p, b > a, row[b > a]);
    }
}

static void pick_and_place(Seat *p, int round) {
    for (int slot = 0; slot < 2; slot++) {
        int card = 0, row = -1, r;
        float top = -1;
        for (int i = 0; i < p->held; i++) {
            float v = appeal(p, round, p->hand[i], &r);
            if (v > top) top = v, card = p->hand[i], row = r;
        }
        take(p, slot, card), place(p, slot, row);
    }
}

static void playout(State *s) {
    for (;;) {
        State old = *s;
        for (int i = 0; i < s->seats; i++) {
            Seat *p = &s->seat[i], *from = &old.seat[(i + (s->round == 2 ? 1 : s->seats - 1)) % s->seats];
            for (int k = 0; k < p->held; k++) p->hand[k] = from->hand[k];
            if (p->held) continue;
            int pink = p->count[PINK] > 15 ? 15 : p->count[PINK];
            p->score += 3 * p->count[BLUE] + 4 * p->count[GREEN] * (s->round > 1);
            if (s->round == 3) p->score += 7 * p->count[GREY] + pink * (pink + 1) / 2;
            else while (p->held < 10) p->hand[p->held++] = s->deck[--s->left];
        }
        if (!old.seat[0].held && ++s->round > 3) return;
        for (int i = 0; i < s->seats; i++) pick_and_place(&s->seat[i], s->round);
    }
}

/* Unseen cards in a hand are 0. An option is (card, card) when picking, (slot, row) when placing. */
int choose(const State *root, int me, int picking, const int *options, int count, int effort, uint64_t start) {
    double total[45] = {0};
    int alive[45], living = count, stages = 0;
    seed = start | 1;
    for (int i = 0; i < count; i++) alive[i] = i;
    for (int n = count; n > 1; n = (n + 1) / 2) stages++;
    for (; living > 1; living = (living + 1) / 2) { /* successive halving */
        for (int n = effort / stages / living + 1; n--;) {
            State world = *root;
            for (int i = world.left - 1; i > 0; i--) {
                int j = below(i + 1), t = world.deck[i];
                world.deck[i] = world.deck[j], world.deck[j] = t;
            }
            for (int i = 0; i < world.seats; i++) {
                Seat *p = &world.seat[i];
                for (int k = 0; k < p->held; k++) if (!p->hand[k]) p->hand[k] = world.deck[--world.left];
                if (i != me) (picking ? pick_and_place : place_picks)(p, world.round);
            }
            for (int a = 0; a < living; a++) {
                State s = world;
                Seat *p = &s.seat[me];
                const int *o = options + 2 * alive[a];
                if (picking) take(p, 0, o[0]), take(p, 1, o[1]);
                else place(p, o[0], o[1]);
                place_picks(p, s.round), playout(&s);
                for (int i = 0; i < s.seats; i++) total[alive[a]] += s.seat[i].score * (i == me ? s.seats - 1 : -1);
            }
        }
        for (int a = 1; a < living; a++)
            for (int b = a; b && total[alive[b]] > total[alive[b - 1]]; b--) {
                int t = alive[b];
                alive[b] = alive[b - 1], alive[b - 1] = t;
            }
    }
    return alive[0];
}
