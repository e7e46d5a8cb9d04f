#include "document/anim-volume.h"

const AnimKind anim_volume_kind = { .group = "Volume", .size = sizeof (AnimRecord) };
