"""Sprites from Debian's openly licensed fonts: words, emoji, line drawings and arrows."""

import math
import string
from functools import cache, lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .dice import Dice, Floats, floats
from .masks import Stencil

FONTS = Path("/usr/share/fonts")
EMOJI_FONT = FONTS / "truetype/noto/NotoColorEmoji.ttf"
LINE_ART_FONT = FONTS / "truetype/ancient-scripts/Symbola_hint.ttf"
TEXT_FONTS = sorted(
    path
    for family in ("dejavu", "liberation2", "comic-neue", "humor-sans", "quicksand")
    for path in FONTS.glob(f"*/{family}/*.?tf")
    if "Math" not in path.name
)

# Animals, people and vehicles stand at the start. Food, homes and prizes stand at the goal.
TRAVELLERS = [*range(0x1F400, 0x1F43E), *range(0x1F466, 0x1F47F), *range(0x1F695, 0x1F69D), 0x1F600]
TARGETS = [*range(0x1F345, 0x1F371), *[0x1F3C1, 0x1F6A9, 0x2B50, 0x1F3E0, 0x1F9C0, 0x1F3C6] * 5]
ORNAMENTS = [*range(0x1F300, 0x1F321), *range(0x1F330, 0x1F344), *range(0x1F380, 0x1F393)]
ALL_EMOJI = TRAVELLERS + TARGETS + ORNAMENTS

CAPTIONS = ["MAZE", "Maze", "Name", "Level", "Score", "Time", "Solve", "Easy", "File", "Help"]


@cache
def font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4000)
def glyphs(path: Path, text: str) -> Floats:
    """Returns the text as rows of RGBA pixels, cropped to its ink."""
    face = font(path, {EMOJI_FONT: 109, LINE_ART_FONT: 96}.get(path, 32))
    sheet = Image.new("RGBA", (int(face.getlength(text)) + 40, int(face.size * 1.6)))
    ImageDraw.Draw(sheet).text((10, 4), text, "white", face, embedded_color=True)
    return np.asarray(sheet.crop(sheet.getbbox()), np.float32) / np.float32(255)


def scaled(pixels: Floats, factor: float) -> Floats:
    size = [max(2, round(length * factor)) for length in pixels.shape[1::-1]]
    resized = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    return np.ascontiguousarray(resized.transpose(2, 0, 1), np.float32)


def tinted(mask: Floats, color: Floats) -> Floats:
    return np.concatenate([color[:, None, None] * np.ones_like(mask), mask[None]])


def words(dice: Dice, text: str, height: float, color: Floats, max_width: float = 1e9) -> Floats:
    pixels = glyphs(dice.choice(TEXT_FONTS), text)
    return tinted(
        scaled(pixels, min(height / pixels.shape[0], max_width / pixels.shape[1]))[3], color
    )


def nonsense(dice: Dice) -> str:
    """Returns one of a few dozen phrases, so that most are drawn from the cache."""
    if dice.chance(0.3):
        return dice.choice(CAPTIONS)
    phrase = Dice(dice.randrange(60))
    letters = phrase.choice([string.ascii_lowercase, string.ascii_uppercase, string.hexdigits])
    count = phrase.randint(1, 5)
    return " ".join("".join(phrase.choices(letters, k=phrase.randint(2, 7))) for _ in range(count))


def figure(dice: Dice, codes: list[int], size: float, ink: Floats) -> Floats:
    """Returns an emoji in colour or in grey, or a line drawing in the given ink."""
    line_art = size > 14 and dice.chance(0.35)
    pixels = glyphs(LINE_ART_FONT if line_art else EMOJI_FONT, chr(dice.choice(codes)))
    sprite = scaled(pixels, size / max(pixels.shape[:2]))
    if line_art:
        return tinted((sprite[3] * dice.uniform(1, 2.5)).clip(0, 1), ink)
    if dice.chance(0.12):
        sprite[:3] = sprite[:3].mean(0) ** dice.uniform(1, 3)
    return sprite[:, :, ::-1] if dice.chance(0.5) else sprite


def arrow(dice: Dice, direction: Floats, length: float, breadth: float, color: Floats) -> Floats:
    side = math.ceil(max(length, breadth) * 1.3) + 2
    axes = np.array([direction, (-direction[1], direction[0])], np.float32)
    tip, half = length / 2, breadth / 2
    neck = tip - min(length, breadth * dice.uniform(0.6, 1.2))
    head = np.array([(neck, -half), (tip, 0), (neck, half)], np.float32) @ axes + side / 2
    shaft = np.array([(-tip, 0), ((neck + tip) / 2, 0)], np.float32) @ axes + side / 2
    weight = breadth * dice.uniform(0.08, 0.55)
    stencil = Stencil((side, side))
    if dice.chance(0.7):
        edge = axes[1] * max(weight, 0.6) / 2
        stencil.polygons([head]).polygons([np.concatenate([shaft + edge, shaft[::-1] - edge])])
    else:
        stencil.lines([head], weight * 0.4).lines([shaft], weight * 0.4)
    return tinted(stencil.mask(), color)


def token(dice: Dice, shape: str, size: float, color: Floats) -> Floats:
    """Returns a small disc, ring, square, hollow square, cross or star."""
    side = math.ceil(size) + 2
    stencil = Stencil((side, side))
    count = {"square": 4, "box": 4, "cross": 4, "star": 10}.get(shape, 16)
    angles = (np.arange(count + 1) + 0.5) * 2 * math.pi / count
    outline = np.stack([np.cos(angles), np.sin(angles)], 1).astype(np.float32) * size / 2
    outline *= 1.36 if count == 4 else 1
    if dice.chance(0.2):
        outline[:, dice.randrange(2)] *= dice.uniform(0.55, 1)
    if shape == "star":
        outline[1::2] *= 0.45
    weight = size * dice.uniform(0.1, 0.25)
    if shape == "cross":
        stencil.lines(outline[[0, 2, 1, 3]].reshape(2, 2, 2) * 0.8 + side / 2, weight)
    elif shape in ("ring", "box"):
        stencil.lines([outline * 0.85 + side / 2], weight)
    else:
        stencil.polygons([outline + side / 2])
    sprite = tinted(stencil.mask(), color)
    if shape in ("disc", "square", "star") and dice.chance(0.15):
        rim = Stencil((side, side)).lines([outline + side / 2], max(0.6, weight / 2)).mask()
        sprite[:3] *= 1 - rim
    if shape == "disc" and dice.chance(0.15):
        shine = Stencil((side, side)).discs([floats(0.42, 0.42) * side], size / 6).mask()
        sprite[:3] += (1 - sprite[:3]) * shine * 0.7
    return sprite
