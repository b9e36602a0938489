"""Read an expression into a tree, within the limits.

    comparison: sum (COMPARE sum)?
    sum:        product (("+" | "-") product)*
    product:    operand (("*" | "/") operand)*
    operand:    ("+" | "-")* (NUMBER | pool | "(" comparison ")")
    pool:       NUMBER? DIE (NUMBER | "%") "!"? (KEEP NUMBER?)?

A parser generator took longer to read a small expression than it takes to count its odds.
"""

import re
from typing import NoReturn

from stolik.core.errors import BadInput
from stolik.i18n import Message, msg
from stolik.notation.text import DEPTH_LIMIT, DICE_LIMIT, SIDES_LIMIT, BadExpression, NotAnExpression, plain
from stolik.notation.tree import (
    COMPARISONS,
    Comparison,
    Expression,
    Factor,
    Node,
    Place,
    Pool,
    Product,
    Sum,
    signed_parts,
)

# It matches as much of an operand as there is, which may be nothing.
_OPERAND = re.compile(
    r"""(?P<signs> [-+\s]*)
    (?: (?P<bracket> \() | (?P<count> [0-9]+)?
        (?: \s* (?P<letter> [dk]) (?![hl])
            (?: \s* (?P<size> [0-9]+ | %)
                (?: \s* (?P<explode> !) (?!=))?
                (?: \s* (?P<selector> [kd][hl]) (?: \s* (?P<selected> [0-9]+))?)?
            )?
        )?
    )""",
    re.VERBOSE,
)
_TOKEN = re.compile(
    r"""\s* (?: (?P<compare> <= | >= | =< | => | == | <> | != | [<>=≤≥≦≧≠]) | (?P<other> [-+*/()%])
    | (?P<number> [0-9]+) | (?P<keep> [kd][hl] | !) | (?P<die> [dk]) | (?P<stray> .) | (?P<end> $))""",
    re.VERBOSE,
)
_SYMBOLS = {"<=": "≤", "=<": "≤", "≦": "≤", ">=": "≥", "=>": "≥", "≧": "≥", "==": "=", "<>": "≠", "!=": "≠"}
_SYMBOLS |= {symbol: symbol for symbol in COMPARISONS}


def parse(text: str) -> Expression:
    """The tree of an expression that has no label."""
    if not text.strip():
        raise BadInput(msg("dice-error-empty"))
    source = plain(text)
    if source.count("(") > DEPTH_LIMIT:
        _check_depth(source, text)
    parser = _Parser(text, source)
    root = parser.comparison()
    if parser.token:
        parser.unexpected()
    if parser.fault:
        raise parser.fault
    return Expression(text, root, tuple(parser.pools))


def _check_depth(source: str, text: str) -> None:
    depth = 0
    for bracket in re.finditer("[()]", source):
        depth += 1 if bracket[0] == "(" else -1
        if depth > DEPTH_LIMIT:
            raise BadExpression(msg("dice-error-too-deep", limit=DEPTH_LIMIT), text, bracket.span())


class _Parser:
    """A method for each rule of the grammar. Each leaves in `token` what follows, which ends at `end`.

    fault: the first limit that was passed. It is raised last, since a dice bot may take a text that is no
    expression.
    """

    __slots__ = ("compared", "dice", "end", "fault", "kind", "pools", "source", "text", "token")

    def __init__(self, text: str, source: str) -> None:
        self.text, self.source = text, source
        self.token, self.kind, self.end = "", "", 0
        self.pools: list[Pool] = []
        self.dice, self.compared = 0, False
        self.fault: BadExpression | None = None

    def look(self, start: int) -> None:
        found = _TOKEN.match(self.source, start)
        assert found is not None
        self.kind = found.lastgroup or ""
        self.token, self.end = found[self.kind], found.end()

    @property
    def place(self) -> Place:
        return self.end - len(self.token), self.end

    def comparison(self) -> Node:
        left = self.sum()
        if self.kind != "compare":
            return left
        symbol, place = _SYMBOLS[self.token], self.place
        right = self.sum()
        if self.compared:
            self.refuse(msg("dice-error-second-comparison"), place)
        self.compared = True
        return Comparison(left, symbol, right)

    def sum(self) -> Node:
        first = self.product()
        if self.token not in ("+", "-"):
            return first
        parts = signed_parts(first)
        while self.token in ("+", "-"):
            sign = -1 if self.token == "-" else 1
            parts += signed_parts(self.product(), sign)
        return Sum(parts)

    def product(self) -> Node:
        first, factors = self.operand(), []
        while self.token in ("*", "/"):
            symbol, place = self.token, self.place
            factors.append(Factor(symbol, self.operand(), place))
        return Product(first, tuple(factors)) if factors else first

    def operand(self) -> Node:
        found = _OPERAND.match(self.source, self.end)
        assert found is not None
        signs, bracket, count, letter, size = found.groups()[:5]
        node: Node
        if bracket:
            self.end = found.end()
            node = self.comparison()
            if self.token != ")":
                self.unexpected()
            self.look(self.end)
        else:
            self.look(found.end())
            if size:
                node = self.pool(found)
            elif count and not letter:
                node = int(count)
            else:
                self.unexpected(msg("dice-error-sides-missing" if letter else "dice-error-operand-missing"))
        return Sum(signed_parts(node, (-1) ** signs.count("-"))) if signs.strip() else node

    def pool(self, found: re.Match[str]) -> Pool:
        count, _, size, explode, selector, selected = found.groups()[2:]
        dice, sides = int(count or 1), 100 if size == "%" else int(size)
        first = found.span("count" if count else "letter")
        self.dice += dice
        if self.dice > DICE_LIMIT:
            self.refuse(msg("dice-error-too-many-dice", limit=DICE_LIMIT), first)
        if not 1 <= sides <= SIDES_LIMIT:
            self.refuse(msg("dice-error-sides", limit=SIDES_LIMIT), found.span("size"))
        if explode and sides == 1:
            self.refuse(msg("dice-error-endless"), found.span("explode"))
        keep = min(int(selected or 1), dice) if selector else dice
        if selector in ("dh", "dl"):
            keep = dice - keep
        pool = Pool(dice, sides, bool(explode), keep, selector not in ("kl", "dh"), (first[0], found.end()))
        self.pools.append(pool)
        return pool

    def refuse(self, reason: Message, place: Place) -> None:
        self.fault = self.fault or BadExpression(reason, self.text, place)

    def unexpected(self, missing: Message | None = None) -> NoReturn:
        """Refuse the `token`, which stands after an operand or where something is `missing`."""
        start, end = self.place
        reason = _reason(self.text, self.kind, start, end, missing)
        raise NotAnExpression(reason, self.text, (start, max(end, start + 1)))


def _reason(text: str, kind: str, start: int, end: int, missing: Message | None) -> Message:
    if kind == "stray" or (kind == "die" and re.match(r"\s[^\W\d]{2}", text[start - 1 : start + 2])):
        is_a_word = re.search(r"[\d)%!]\s+$", plain(text[:start])) and text[start].isalpha()
        return msg("dice-error-label-unmarked" if is_a_word else "dice-error-unexpected", found=text[start])
    if missing:
        return missing
    if kind == "end":
        return msg("dice-error-bracket-open")
    if kind == "compare":
        return msg("dice-error-second-comparison")
    if kind == "number" and text[:start].rstrip()[-1:].isdigit():
        return msg("dice-error-space-in-number")
    return msg(
        "dice-error-misplaced" if kind in ("keep", "die") else "dice-error-unexpected", found=text[start:end]
    )
