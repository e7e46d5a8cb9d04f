/* The key that plays an animation in Play mode. */

#pragma once

#include "document/anim-field.h"

#define ANIM_KEY_IDLE "idle" /* it is held while no direction is */
#define ANIM_KEY_MOVE "move" /* it is held while a direction is */
#define ANIM_KEY_SPACE "space"
#define ANIM_KEY_OFF "off"

/* A char *: one of those words, or one letter or digit, all in lower case. */
extern const AnimFieldType anim_key_type;

/* The key that types @character, or NULL if that can't be one. */
char *anim_key_from_character (gunichar character);

/* What is printed on it. */
char *anim_key_describe (const char *key);
