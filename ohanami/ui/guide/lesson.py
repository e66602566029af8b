"""Ohanami in five minutes."""

import assets
from common.core.phrase import Phrase
from common.plugin.lesson import LEARNER, Lesson, Play, Step, Watch
from ohanami.pieces import colour_of
from ohanami.rules import Move, Pick, Place, View, fits
from ohanami.scoring import POINTS_EACH, SCORED_IN_ROUND
from ohanami.ui.table.targets import Area, CountsKey, GardensKey, NameplateKey, Preference

_AIM, _PICKING = Phrase("The aim"), Phrase("Picking")
_PLACING, _PASSING = Phrase("Placing cards"), Phrase("Passing")
_ENDS, _THREE, _DISCARDING = Phrase("The two ends"), Phrase("Three gardens"), Phrase("Discarding")
_COLOURS, _END, _TIE = Phrase("The colours"), Phrase("The final count"), Phrase("A tie")

_SCORES = ((NameplateKey(LEARNER),), (NameplateKey(1),))
_TURN = 6  # moves in a turn for two: both picks, the learner's two cards, and the rival's
_PICKED, _PLACED = 2, 4


def _keeps(view: View, move: Move) -> bool:
    return isinstance(move, Place) and move.row is not None


def _extends_a_garden(view: View, move: Place) -> bool:
    return move.row is not None and bool(view.position.gardens[LEARNER][move.row])


def _starts_a_garden(view: View, move: Place) -> bool:
    return move.row is not None and not view.position.gardens[LEARNER][move.row]


def _rehouses_a_misfit(view: View, move: Place) -> bool:
    return _starts_a_garden(view, move) and not fits(view.position.gardens[LEARNER][0], move.card)


def _picks_for_this_round(view: View, move: Pick) -> bool:
    return all(colour_of(card) in SCORED_IN_ROUND[view.position.round] for card in move.cards)


def _discards_only_misfits(view: View, move: Place) -> bool:
    return move.row is not None or not any(fits(each, move.card) for each in view.position.gardens[LEARNER])


def _discards(view: View, move: Place) -> bool:
    return move.row is None


def _result(view: View) -> Phrase:
    own, rival = view.position.scores
    blossom = view.position.pad[-1]
    return Phrase(
        "Blossom pays more as you collect it: {little} for your {few} cards, {much} for your rival's {many}. "
        "You still win, by {own} points to {rival}.",
        few=blossom.counts[LEARNER],
        little=blossom.points[LEARNER],
        many=blossom.counts[1],
        much=blossom.points[1],
        own=own,
        rival=rival,
    )


LESSON = Lesson(
    assets.ROOT / "lessons" / "ohanami.json",
    (
        Step(
            _AIM,
            Phrase(
                "These three gardens are yours to fill with cards. A card's number decides where it fits, "
                "and its colour what it scores."
            ),
            rings=((GardensKey(LEARNER),),),
        ),
        Step(
            _PICKING,
            Phrase("Each turn, everyone secretly picks two cards. Click any two, then Confirm."),
            Play(),
        ),
        Step(
            _PLACING,
            Phrase(
                "Whoever picked last places first, then the others clockwise. That is you: click a card "
                "and then one of your gardens, and do the same with the other."
            ),
            Play(_keeps, Phrase("A discarded card scores nothing. Put this one in a garden."), moves=2),
        ),
        Step(
            _PASSING,
            Phrase(
                "Your rival places two cards too. Then you two swap the rest of your hands. "
                "With three or four players, round 1's hands pass to the left."
            ),
            Watch(),
            rings=((Area.HAND,),),
        ),
        Step(
            _ENDS,
            Phrase(
                "Say your garden holds 74 and 88. It grows only at its ends: add 104 above them, "
                "and 55 below."
            ),
            Play(
                _extends_a_garden,
                Phrase("That is allowed in a real game. For now, add the card to the garden with 74 and 88."),
                moves=2,
            ),
            skip_to=_TURN + _PICKED,
        ),
        Step(
            _ENDS,
            Phrase(
                "Next turn you pick 3 and 86. No card may go between 55 and 104 now, so start a new "
                "garden with 86."
            ),
            Play(_rehouses_a_misfit, Phrase("First put 86 in an empty garden.")),
            skip_to=2 * _TURN + _PICKED,
        ),
        Step(
            _THREE,
            Phrase(
                "3 fits below 55, but it skips 51 numbers, which could then never go there. "
                "Start your last garden with it instead: three are all you get."
            ),
            Play(
                _starts_a_garden,
                Phrase("That is allowed in a real game. For now, put 3 in the empty garden."),
            ),
        ),
        Step(
            _COLOURS,
            Phrase(
                "On to the fifth turn, which ends a round. After round 1 only the blue water in your "
                "gardens scores, at {each} points a card.",
                each=POINTS_EACH["blue"],
            ),
            skip_to=4 * _TURN + _PLACED,
            rings=((Area.COLOURS,), (CountsKey(LEARNER),)),
        ),
        Step(
            _PASSING,
            Phrase(
                "Round 1 is scored, and round 2 is dealt. You two still swap hands. "
                "With three or four players, they now pass to the right."
            ),
            Watch(),
            rings=((Area.PASSING,),),
        ),
        Step(
            _COLOURS,
            Phrase(
                "Round 2 brings new hands, and your gardens stay. Now green plants score as well as water: "
                "pick two cards that are green or blue."
            ),
            Play(
                _picks_for_this_round,
                Phrase("Grey and pink wait until round 3. Choose cards with a leaf or a drop."),
            ),
            rings=((Area.COLOURS,),),
        ),
        Step(
            _DISCARDING,
            Phrase(
                "Later you hold 81 and 82. They fit above 36, but even 81 skips 44 numbers. You may discard "
                "even a card that fits, to keep room: put both in the discard box."
            ),
            Play(
                _discards,
                Phrase("That is allowed in a real game. For now, put the card in the discard box."),
                moves=2,
            ),
            skip_to=9 * _TURN + _PICKED,
        ),
        Step(
            _COLOURS,
            Phrase(
                "Your rival's two cards will end round 2. Then all your water scores, even round 1's cards. "
                "Plants add {each} points a card.",
                each=POINTS_EACH["green"],
            ),
            rings=((Area.COLOURS,), (CountsKey(LEARNER),)),
        ),
        Step(
            _PASSING,
            Phrase(
                "Round 2 is scored, and the last round is dealt. "
                "With three or four players, hands pass to the left again."
            ),
            Watch(),
            rings=((Area.PASSING,),),
        ),
        Step(
            _DISCARDING,
            Phrase(
                "The room that you kept took 63, 69 and 84. Now 52 fits neither end of any garden, "
                "so it must be discarded. Place 17, and discard 52."
            ),
            Play(
                _discards_only_misfits,
                Phrase("17 still fits below 39, and the game is nearly over: there is no need to lose it."),
                moves=2,
            ),
            skip_to=13 * _TURN + _PICKED,
        ),
        Step(
            _END,
            Phrase(
                "After round 3 everything scores: water and plants again, grey stones at {each} a card, "
                "and pink cherry blossom as a set.",
                each=POINTS_EACH["grey"],
            ),
            Watch(),
            skip_to=14 * _TURN + _PLACED,
        ),
        Step(_END, _result, rings=_SCORES),
        Step(
            _TIE,
            Phrase(
                "Had the totals been equal, your rival would have won: a tie goes to whoever has more pink "
                "cherry blossom cards in their gardens."
            ),
            rings=((CountsKey(LEARNER),), (CountsKey(1),)),
        ),
        Step(
            Phrase("Columns"),
            Phrase(
                "In a game, your cards grow into scenery and only each garden's two ends show. "
                "Turn on Columns to see the cards as they lie here."
            ),
            rings=((Preference.CARDS,),),
        ),
    ),
    Phrase(
        "Pick two and pass the rest. Grow three gardens at their ends. Take water early, and stones and "
        "blossom whenever they fit. In a game on this screen, the cards between a garden's ends turn into "
        "scenery: point at it or tap it to see them."
    ),
)
