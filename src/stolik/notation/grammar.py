"""Read an expression into a tree, within the limits. Importing this module builds the parser."""

import re
from typing import Any, NoReturn

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from stolik.core.errors import BadInput
from stolik.i18n import Message, msg
from stolik.notation.text import DEPTH_LIMIT, DICE_LIMIT, SIDES_LIMIT, BadExpression, NotAnExpression, plain
from stolik.notation.tree import Comparison, Expression, Factor, Node, Place, Pool, Product, Sum, signed_parts

_GRAMMAR = r"""
?comparison: sum (COMPARE sum)?
?sum:        product (SIGN product)*
?product:    signed (TIMES signed)*
?signed:     SIGN* atom
?atom:       NUMBER -> number
           | [NUMBER] DIE (NUMBER | PERCENT) [EXPLODE] [KEEP [NUMBER]] -> pool
           | "(" comparison ")"

NUMBER:    /[0-9]+/
DIE:       /[dk]/
PERCENT:   "%"
EXPLODE:   "!"
KEEP.2:    /[kd][hl]/
SIGN:      /[-+]/
TIMES:     /[*\/]/
COMPARE.2: /<=|>=|=<|=>|==|<>|!=|[<>=≤≥≦≧≠]/

%ignore /\s+/
"""
_PARSER = Lark(_GRAMMAR, start="comparison", parser="lalr", lexer="basic")
_SYMBOLS = {"<=": "≤", "=<": "≤", "≦": "≤", ">=": "≥", "=>": "≥", "≧": "≥", "==": "=", "<>": "≠", "!=": "≠"}


def parse(text: str) -> Expression:
    """The tree of an expression that has no label."""
    if not text.strip():
        raise BadInput(msg("dice-error-empty"))
    source = plain(text)
    _check_depth(source, text)
    try:
        tree = _PARSER.parse(source)
    except UnexpectedCharacters as error:
        start = error.pos_in_stream or 0
        raise NotAnExpression(_stray(text, start), text, (start, start + 1)) from None
    except UnexpectedToken as error:
        place = (len(text), len(text) + 1) if error.token.type == "$END" else _place(error.token)
        raise NotAnExpression(_reason(error, text), text, place) from None
    builder = _Builder(text)
    return Expression(text, builder.build(tree), tuple(builder.pools))


def _check_depth(source: str, text: str) -> None:
    depth = 0
    for bracket in re.finditer("[()]", source):
        depth += 1 if bracket[0] == "(" else -1
        if depth > DEPTH_LIMIT:
            raise BadExpression(msg("dice-error-too-deep", limit=DEPTH_LIMIT), text, bracket.span())


def _stray(text: str, start: int) -> Message:
    if re.search(r"[\d)%!]\s+$", plain(text[:start])) and text[start].isalpha():
        return msg("dice-error-label-unmarked", found=text[start])
    return msg("dice-error-unexpected", found=text[start])


def _reason(error: UnexpectedToken, text: str) -> Message:
    found = error.token.type
    start, end = _place(error.token)
    if found == "DIE" and re.match(r"\s[^\W\d]{2}", text[start - 1 : start + 2]):
        return _stray(text, start)
    if "PERCENT" in error.expected:
        return msg("dice-error-sides-missing")
    if "LPAR" in error.expected:
        return msg("dice-error-operand-missing")
    if found == "$END":
        return msg("dice-error-bracket-open")
    if found == "COMPARE":
        return msg("dice-error-second-comparison")
    if found == "NUMBER" and text[:start].rstrip()[-1:].isdigit():
        return msg("dice-error-space-in-number")
    if found in ("KEEP", "EXPLODE", "DIE"):
        return msg("dice-error-misplaced", found=text[start:end])
    return msg("dice-error-unexpected", found=text[start:end])


def _place(token: Token) -> Place:
    return token.start_pos or 0, token.end_pos or 0


class _Builder:
    """The tree's builder, with a method for each rule of the grammar. It counts what is limited."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.pools: list[Pool] = []
        self.compared = False

    def build(self, tree: Tree[Token]) -> Node:
        children = [self.build(child) if isinstance(child, Tree) else child for child in tree.children]
        node: Node = getattr(self, tree.data)(*children)
        return node

    def refuse(self, reason: Message, token: Token) -> NoReturn:
        raise BadExpression(reason, self.text, _place(token))

    def comparison(self, left: Node, symbol: Token, right: Node) -> Node:
        if self.compared:
            self.refuse(msg("dice-error-second-comparison"), symbol)
        self.compared = True
        return Comparison(left, _SYMBOLS.get(symbol, str(symbol)), right)

    def sum(self, first: Node, *rest: Any) -> Node:
        parts = signed_parts(first)
        for sign, node in zip(rest[::2], rest[1::2], strict=True):
            parts += signed_parts(node, -1 if sign == "-" else 1)
        return Sum(parts)

    def product(self, first: Node, *rest: Any) -> Node:
        pairs = zip(rest[::2], rest[1::2], strict=True)
        return Product(first, tuple(Factor(str(symbol), node, _place(symbol)) for symbol, node in pairs))

    def signed(self, *children: Any) -> Node:
        *signs, node = children
        return Sum(signed_parts(node, (-1) ** signs.count("-")))

    def number(self, digits: Token) -> Node:
        return int(digits)

    def pool(
        self,
        count: Token | None,
        letter: Token,
        size: Token,
        explode: Token | None,
        selector: Token | None,
        selected: Token | None,
    ) -> Node:
        dice, sides = int(count or 1), 100 if size == "%" else int(size)
        if dice + sum(pool.dice for pool in self.pools) > DICE_LIMIT:
            self.refuse(msg("dice-error-too-many-dice", limit=DICE_LIMIT), count or letter)
        if not 1 <= sides <= SIDES_LIMIT:
            self.refuse(msg("dice-error-sides", limit=SIDES_LIMIT), size)
        if explode and sides == 1:
            self.refuse(msg("dice-error-endless"), explode)
        keep = min(int(selected or 1), dice) if selector else dice
        if selector in ("dh", "dl"):
            keep = dice - keep
        place = _place(count or letter)[0], _place(selected or selector or explode or size)[1]
        self.pools.append(Pool(dice, sides, bool(explode), keep, selector not in ("kl", "dh"), place))
        return self.pools[-1]
