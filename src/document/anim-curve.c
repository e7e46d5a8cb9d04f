#include "document/anim-curve.h"

const AnimKind anim_curve_kind = { .group = "Curve", .size = sizeof (AnimRecord) };
