"""Made-up photographs. Like real ones they have detail at every scale, and so compress no better."""

import io
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps


def _grain(rng, size):
    """Noise of every coarseness at once, around the middle grey."""
    total, step, count = Image.new("L", size, 128), 256, 0
    while step >= 1:
        small = (size[0] // step + 2, size[1] // step + 2)
        layer = Image.frombytes("L", small, rng.randbytes(small[0] * small[1]))
        count += 1
        total = Image.blend(total, layer.resize(size, Image.Resampling.BICUBIC), 0.8 / count)
        step //= 2
    return ImageOps.autocontrast(total)


def _colour(rng, low, high):
    return tuple(rng.randint(low, high) for _ in range(3))


def _jpeg(rng, image):
    file = io.BytesIO()
    ImageChops.soft_light(image, _grain(rng, image.size).convert("RGB")).save(file, "JPEG", quality=92)
    return file.getvalue()


def landscape(seed, width=2400, height=1350):
    """Ridges under a bright sky."""
    rng = random.Random(seed)
    sky = Image.linear_gradient("L").resize((width, height))
    image = ImageOps.colorize(sky, (70, 130, 205), (255, 190, 110), whitepoint=150)
    draw = ImageDraw.Draw(image)
    sun = (width * 0.68, height * 0.3)
    draw.circle(sun, min(width, height) / 12, fill=(255, 250, 225))
    for ridge in range(5):
        y, points = height * (0.42 + ridge * 0.11), []
        for x in range(0, width + 16, 16):
            points.append((x, y := y + rng.uniform(-1, 1) * height / 70))
        shade = (150 - ridge * 28, 140 - ridge * 18, 165 - ridge * 32)
        draw.polygon([*points, (width, height), (0, height)], fill=shade)
    return _jpeg(rng, image)


def face(seed, width=900, height=1200):
    """A head and shoulders."""
    rng = random.Random(seed)
    image = Image.new("RGB", (width, height), _colour(rng, 90, 220))
    draw, shade = ImageDraw.Draw(image), rng.uniform(0.5, 1)
    for colour, *corners in (
        (_colour(rng, 30, 150), 0.05, 0.6, 0.95, 1.5),
        (_colour(rng, 20, 80), 0.22, 0.08, 0.78, 0.58),
        ((int(240 * shade), int(190 * shade), int(155 * shade)), 0.28, 0.17, 0.72, 0.65),
        ((40, 30, 30), 0.38, 0.35, 0.44, 0.39),
        ((40, 30, 30), 0.56, 0.35, 0.62, 0.39),
        ((130, 60, 60), 0.43, 0.52, 0.57, 0.54),
    ):
        draw.ellipse([part * side for part, side in zip(corners, (width, height) * 2, strict=True)], colour)
    return _jpeg(rng, image.filter(ImageFilter.GaussianBlur(2)))
