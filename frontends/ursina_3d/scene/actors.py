"""Poses the enemies, the heads of the pieces, and the shots."""

from collections.abc import Iterator
from functools import cache, partial
from math import atan2, cos, degrees, dist, exp, hypot, pi, sin, tau

from frontends.common.presenters.colour_grading import luma
from frontends.common.presenters.palette import WHITE, Colour
from frontends.common.presenters.scene import Scene
from frontends.ursina_3d.art.looks import Art, EnemyLook, Form, PieceLook, Pose
from frontends.ursina_3d.mesh import Face, Mesh, Spot, Vec, blot, faded, lathe, mix, ring
from frontends.ursina_3d.viewpoint import cell_of, spot_at, spot_of
from td_rules import events as ev
from td_rules.units import MILLI
from td_rules.view import Area, EnemyView, FigureView, PieceView, ShotView

_HIT_HEIGHT = 0.3  # A shot lands at this height.
_IDLE_TURN = -125.0  # An idle head faces the viewer's left, which shows it at its best.
_SHADOW = blot(0x2A3558, 1.15, 0.55)
_RIPPLE = ring(faded(WHITE, 0.7), 1.15, 0.09, glow=0.3, sides=10)
_DEEP_ICE = 0x1C86E8
_CROWD = 34
_STRIDES = 2  # A walk has so many poses to each side of standing.


def look_of(art: Art, piece: PieceView) -> PieceLook:
    return art.piece(piece.kind, Form(piece.tier, piece.size, piece.condition))


def middle(piece: PieceView, height: float = 0) -> Vec:
    (x, y), (width, depth) = piece.cell, piece.size
    return x + (width - 1) / 2, height, -y - (depth - 1) / 2


def between_ticks(scene: Scene, mover: EnemyView | FigureView | ShotView) -> Spot:
    return spot_at(scene.timing.point_of(mover))


def place_of(scene: Scene, enemy: EnemyView) -> Spot:
    """An enemy is a little to one side, so that one that overtakes another can be seen."""
    (x, y), aside = scene.timing.point_of(enemy), 0 if enemy.boss else 0.11 * (enemy.id % 3 - 1)
    return x / MILLI + aside, aside - y / MILLI


def figure(look: EnemyLook, stride: int = 0, tint: Colour | None = None) -> Mesh:
    return _figure(look, stride, tint)


@cache
def _figure(look: EnemyLook, stride: int, tint: Colour | None) -> Mesh:
    if tint is None:
        return look.walk(stride / _STRIDES).topside()  # In a crowd each face counts.
    plain = figure(look, stride)
    if tint == WHITE:
        return plain.tinted(WHITE, 0.2).graded(WHITE, plain.height * 0.3, plain.height, 0.7)
    return Mesh(_iced(face, tint) for face in plain.faces)


def _iced(face: Face, ice: Colour) -> Face:
    """Ice caps what faces up, and the rest keeps its colour. A blend of the two would be grey."""
    if face.normal[1] < 0.2:
        return face
    light = luma(face.colours[0]) / 255 + 0.5 * face.normal[1] - 0.7
    return Face.of(
        mix(ice, WHITE, light) if light > 0 else mix(ice, _DEEP_ICE, -light), *face.points
    )


@cache
def _ice_floe(colour: Colour) -> Mesh:
    """A floe lies underfoot, so that frost is not told by colour alone."""
    return lathe(mix(colour, WHITE, 0.5), (0.92, 0), (0.85, 0.05), sides=6).glowing()


class Actors:
    """Remembers which way each faces, so that it turns rather than jumps."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.headings: dict[int, float] = {}
        self.last_seen: dict[int, tuple[EnemyLook, Pose]] = {}  # Effects use these after a death.
        self._since_shot: dict[int, float] = {}
        self._targets: dict[int, int] = {}
        self._aims: dict[int, Spot] = {}
        self._pieces: object = None
        self._lively: list[tuple[PieceView, PieceLook, Vec]] = []  # These move, turn or shoot.

    def on_events(self, events: list[ev.Event]) -> None:
        for shot in (event for event in events if isinstance(event, ev.Shot)):
            self._targets[shot.tower], self._since_shot[shot.tower] = shot.enemy, 0

    def poses(
        self, scene: Scene, art: Art, pieces: tuple[PieceView, ...], seconds: float
    ) -> Iterator[Pose]:
        spots = {enemy.id: place_of(scene, enemy) for enemy in scene.view.enemies}
        before, self.headings = self.headings, {}
        passed = seconds * scene.timing.speed
        left = exp(-16 * passed)
        self._since_shot = {who: t + passed for who, t in self._since_shot.items() if t < 1}

        def face(who: int, goal: float | None, first: float) -> float:
            now = before.get(who, first if goal is None else goal)
            if goal is not None:
                now += ((goal - now + 180) % 360 - 180) * (1 - left)
            self.headings[who] = now
            return now

        halfway = scene.view.board.width / 2
        hurt = {effect.subject for effect in scene.effects if effect.kind == "hurt"}
        for enemy in scene.view.enemies:
            was, at, spot = enemy.was, enemy.at, spots[enemy.id]
            turn = face(
                enemy.id,
                _bearing((was[0], -was[1]), (at[0], -at[1])),
                180 if spot[0] > halfway else 0,
            )
            yield from self._enemy(scene, art, enemy, spot, turn, enemy.id in hurt, left)
        if pieces is not self._pieces:
            looks = ((piece, look_of(art, piece)) for piece in pieces)
            lively = (
                pair for pair in looks if pair[1].motion or pair[1].head.faces or pair[1].shot.faces
            )
            self._pieces, self._lively = pieces, [(p, look, middle(p)) for p, look in lively]
        for piece, look, (x, _, z) in self._lively:
            for part in look.motion(scene.timing.clock) if look.motion else ():
                yield Pose(part.mesh, (x + part.at[0], part.at[1], z + part.at[2]), *part[2:])
            if not look.shot.faces and not look.head.faces:
                continue
            if target := self._target(piece, (x, z), spots):
                self._aims[piece.id] = target
            turn = face(piece.id, _bearing((x, z), target) if target else None, _IDLE_TURN)
            lift = (
                0.03 * sin(2 * scene.timing.clock + piece.id)
                if look.hovers and scene.timing.clock
                else 0
            )
            if look.head.faces:
                head = look.head if scene.timing.calm else self._head(look, piece)
                yield Pose(head, (x, look.neck + lift, z), turn)
        for n, one in enumerate(scene.view.figures, 1):
            (x, z), way = between_ticks(scene, one), _bearing(spot_at(one.was), spot_at(one.at))
            swing = (
                round(_STRIDES * sin(scene.timing.clock * (5 if way is None else 14) + n))
                / _STRIDES
            )
            mesh = art.figure(one.kind, one.condition, 0 if scene.timing.calm else swing)
            yield Pose(mesh, (x, 0, z), face(-n, _IDLE_TURN if way is None else way, _IDLE_TURN))
            yield Pose(_SHADOW, (x + 0.1, 0.04, z + 0.04), size=0.3)
        for shot in scene.view.shots:
            yield self._shot(scene, art, shot)

    def _enemy(
        self,
        scene: Scene,
        art: Art,
        enemy: EnemyView,
        spot: Spot,
        turn: float,
        hurt: bool,
        left: float,
    ) -> Iterator[Pose]:
        look, (x, z), board = art.enemy(enemy.kind, enemy.details), spot, scene.view.board
        # Its feet follow the ground that it covers, so they slow down when it does.
        step = 0 if scene.timing.calm else sin(tau * (x + z) / look.pace + enemy.id)
        tint = art.frost if art.frosted(enemy) else None
        flinch = hurt and look.flinches and not enemy.boss
        cell, z = cell_of(spot), z + look.sideways * (enemy.id % 3 - 1)
        depth = art.depths.get(board[cell].name, 0) if art.depths and cell in board else 0
        goal = look.flying_height if enemy.flying else 0.02 + 0.035 * (1 - abs(step)) - depth
        below = goal - self.last_seen[enemy.id][1].at[1] if enemy.id in self.last_seen else 0
        below *= left ** (0.4 if enemy.flying else 1)  # It rises and sinks rather than jumps.
        mesh = figure(look, round(step * _STRIDES), WHITE if flinch else tint)
        # An enemy grows to its full size as it arrives.
        grown = 1.0 if scene.timing.calm else min(1.0, 0.4 + enemy.progress / 20)
        climb = 35 * below if enemy.flying else 0
        pose = Pose(mesh, (x, goal - below, z), turn + look.extra_turn, grown, climb)
        self.last_seen[enemy.id] = look, pose
        yield pose
        if tint:
            yield Pose(_ice_floe(tint), (x, 0.03, z), turn, look.radius)
        elif depth and not enemy.flying:
            yield Pose(_RIPPLE, (x, 0.1 - depth, z), size=look.radius * grown)
        elif (shade := 1 if enemy.flying or enemy.boss else _shade(len(scene.view.enemies))) > 0:
            yield Pose(_SHADOW, (x + 0.1, 0.04, z + 0.04), 0, look.radius, 0, shade)

    def _head(self, look: PieceLook, piece: PieceView) -> Mesh:
        frame = int(self._since_shot.get(piece.id, 1) * len(look.recoil))
        return look.recoil[frame] if frame < len(look.recoil) else look.head

    def _target(self, piece: PieceView, here: Spot, spots: dict[int, Spot]) -> Spot | None:
        """A piece faces its aim, or what it last shot at, or else the nearest in its reach."""
        for overlay in piece.overlays:
            if isinstance(overlay, Area) and overlay.role == "aim" and overlay.cells:
                return spot_of(overlay.cells[0])
        reach, shot_at = piece.range / MILLI + 0.3, spots.get(self._targets.get(piece.id, 0))
        near = shot_at or min(spots.values(), key=partial(dist, here), default=None)
        return near if near and dist(near, here) <= reach else None

    def _shot(self, scene: Scene, art: Art, shot: ShotView) -> Pose:
        """A shot has no height, so it is drawn on an arc from the piece that it flies from."""
        (x, z), way = between_ticks(scene, shot), _bearing(spot_at(shot.was), spot_at(shot.at)) or 0
        dx, dz = cos(way * pi / 180), sin(way * pi / 180)

        def astray(piece: PieceView) -> float:
            px, _, pz = middle(piece)
            along, across = (x - px) * dx + (z - pz) * dz, (x - px) * dz - (z - pz) * dx
            return abs(across) + 0.05 * along if along > -0.01 else 99

        alike = (p for p, _, _ in self._lively if (p.kind, p.tier) == (shot.kind, shot.tier))
        if (piece := min(alike, key=astray, default=None)) is None:
            return Pose(art.piece(shot.kind, Form(shot.tier)).shot, (x, _HIT_HEIGHT, z), way)
        look, (px, _, pz) = look_of(art, piece), middle(piece)
        whole = max(0.5, dist((px, pz), self._aims.get(piece.id, (x, z))))
        share, top = min(1, hypot(x - px, z - pz) / whole), look.neck + 0.15
        height = top + (_HIT_HEIGHT - top) * share + 4 * look.lob * share * (1 - share)
        climb = (_HIT_HEIGHT - top + 4 * look.lob * (1 - 2 * share)) / whole
        return Pose(look.shot, (x, height, z), way, tip=degrees(atan2(climb, 1)))


def _shade(crowd: int) -> float:
    """In a crowd the shadows would lie under the neighbours, so they fade and are not drawn."""
    return min(1, (_CROWD - crowd) / 10)


def _bearing(start: Spot, end: Spot) -> float | None:
    return None if start == end else degrees(atan2(end[1] - start[1], end[0] - start[0]))
