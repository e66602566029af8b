/* The arena's search in Spring Garden: information-set MCTS with near-greedy playouts. */
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS = 36, KOI = 16, MOVES = 17 * CELLS }; /* tile = 4 * bird + flower */
typedef struct {
    uint64_t filled, open, birds[4];
    int8_t count[3][7][5], best[3][7], hand[4][2], bag[36];
    int score[3], left, turn, seats, sides;
    int koi, flock_sign; /* solo only, like the two below */
    uint64_t beside_last, beside_garden;
} State;
typedef struct { int child, sibling, move, side; float visits, seen, reward; } Node;

static uint64_t near[CELLS], seed;
static int line[3][CELLS];

static unsigned below(unsigned n) {
    seed ^= seed << 13, seed ^= seed >> 7, seed ^= seed << 17;
    return (seed >> 32) * n >> 32;
}

static int flock(const State *s, int tile, int cell) {
    int wanted = -1; /* a koi takes the largest flock, or the smallest when flocks count against us */
    for (int b = tile == KOI ? 0 : tile / 4; b <= (tile == KOI ? 3 : tile / 4); b++) {
        int n = __builtin_popcountll(near[cell] & s->birds[b]);
        if (wanted < 0 || (n - wanted) * s->flock_sign > 0) wanted = n;
    }
    return wanted ? wanted + 1 : 0;
}

static int bloom(const State *s, int tower, int tile, int cell) {
    int l = line[tower][cell], best = s->best[tower][l];
    return tile == KOI || s->count[tower][l][tile % 4] == best ? best + s->count[tower][l][4] + 1 : 0;
}

static void put(State *s, int tile, int cell) {
    for (int t = 0; t < s->sides; t++) {
        int l = line[t][cell];
        s->score[t] += bloom(s, t, tile, cell);
        int n = ++s->count[t][l][tile == KOI ? 4 : tile % 4];
        if (tile != KOI && n > s->best[t][l]) s->best[t][l] = n;
    }
    if (tile != KOI) s->birds[tile / 4] |= 1ULL << cell, s->beside_garden |= near[cell];
    s->filled |= 1ULL << cell;
    s->open = (s->open | near[cell]) & ~s->filled;
}

static void play(State *s, int move) {
    int tile = move / CELLS, cell = move % CELLS, seat = s->turn++ % s->seats;
    s->score[seat % s->sides] += s->flock_sign * flock(s, tile, cell);
    put(s, tile, cell);
    s->beside_last = near[cell];
    if (s->seats == 1 && tile == KOI) s->hand[0][1] = --s->koi ? KOI : -1;
    else s->hand[seat][s->hand[seat][0] != tile] = s->left ? s->bag[--s->left] : -1;
}

static int legal(const State *s, int *out) {
    const int8_t *hand = s->hand[s->turn % s->seats];
    int n = 0;
    for (int i = 0; i < 2 - (hand[0] == hand[1]); i++) {
        uint64_t cells = s->open & (s->seats > 1 ? ~0ULL : i ? s->beside_garden : s->beside_last);
        for (uint64_t m = hand[i] < 0 ? 0 : cells; m; m &= m - 1)
            out[n++] = hand[i] * CELLS + __builtin_ctzll(m);
    }
    return n;
}

static float appeal(const State *s, int move) {
    int tile = move / CELLS, cell = move % CELLS, side = s->turn % s->seats % s->sides;
    float value = s->flock_sign * flock(s, tile, cell) - (tile == KOI && s->left ? s->seats > 1 ? 4 : 9 : 0);
    for (int t = 0; t < s->sides; t++)
        value += bloom(s, t, tile, cell) * (t == side ? 1.f : s->seats > 1 ? -1.f / (s->sides - 1) : -1.f);
    return value;
}

static void playout(State *s) {
    int moves[72], n;
    while ((n = legal(s, moves))) {
        int pick = 0;
        float top = -99;
        for (int i = 0; i < n; i++) {
            float v = appeal(s, moves[i]) + below(1024) / 1024.f;
            if (v > top) top = v, pick = i;
        }
        play(s, moves[pick]);
    }
}

/* `hands` holds -1 for no tile and -2 for one that the mover cannot see; `unseen` is the rest.
   `solo` is: koi in reserve, the sign of flock points, the last cell or -1. */
int choose(const uint64_t *neighbours, const int *lines, const int *board, const int *flocks,
           const int *hands, int *unseen, int unseen_count, const int *solo, int seats, int turn,
           int effort, uint64_t start) {
    memcpy(near, neighbours, sizeof near), memcpy(line, lines, sizeof line), seed = start | 1;
    State root = {.seats = seats, .sides = seats % 2 ? 3 : 2, .turn = turn, .koi = solo[0],
                  .flock_sign = solo[1], .beside_last = solo[2] < 0 ? ~0ULL : near[solo[2]]};
    for (int c = 0; c < CELLS; c++) if (board[c] >= 0) put(&root, board[c], c);
    for (int t = 0; t < root.sides; t++) root.score[t] += flocks[t];
    Node *tree = calloc(effort + 2, sizeof *tree);
    static int at[MOVES];
    int used = 1;
    while (effort--) {
        State s = root;
        for (int i = unseen_count - 1; i > 0; i--) {
            int j = below(i + 1), t = unseen[i];
            unseen[i] = unseen[j], unseen[j] = t;
        }
        for (s.left = 0; s.left < unseen_count; s.left++) s.bag[s.left] = unseen[s.left];
        for (int i = 0; i < 2 * seats; i++) s.hand[i / 2][i % 2] = hands[i] == -2 ? s.bag[--s.left] : hands[i];
        int path[40], depth = 0, node = 0, moves[72], n;
        while ((n = legal(&s, moves))) {
            for (int i = 0; i < n; i++) at[moves[i]] = 0;
            for (int c = tree[node].child; c; c = tree[c].sibling) at[tree[c].move] = c;
            int pick = 0;
            float top = -1e9;
            for (int i = 0; i < n; i++) {
                Node *c = &tree[at[moves[i]]];
                float prior = appeal(&s, moves[i]), v = 100 + prior;
                if (at[moves[i]])
                    v = (c->reward + .3f * prior) / c->visits + .25f * sqrtf(logf(++c->seen) / c->visits);
                if (v > top) top = v, pick = moves[i];
            }
            int fresh = !at[pick];
            if (fresh) {
                tree[used] = (Node){0, tree[node].child, pick, s.turn % seats % s.sides, 0, 1, 0};
                at[pick] = tree[node].child = used++;
            }
            play(&s, pick);
            path[depth++] = node = at[pick];
            if (fresh) break;
        }
        playout(&s);
        while (depth--) {
            Node *c = &tree[path[depth]];
            float lead = 99;
            for (int t = 0; t < s.sides; t++)
                if (t != c->side) lead = fminf(lead, s.score[c->side] - s.score[t] + (c->side > t ? .5f : -.5f));
            if (seats == 1) lead = s.score[0] - s.score[1] - s.score[2] - .5f;
            c->visits++, c->reward += 1 / (1 + expf(-lead / 6));
        }
    }
    int best = tree[0].child;
    for (int c = best; c; c = tree[c].sibling) if (tree[c].visits > tree[best].visits) best = c;
    best = tree[best].move;
    free(tree);
    return best;
}
