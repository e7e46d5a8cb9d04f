/* Accessible names for the parts inside the toolkit's own widgets, which no template can reach,
 * and for controls that have only a tooltip. */

#pragma once

/* From now on, names each such part as it, or what it is hidden in, comes on screen. */
void anim_part_names_init (void);
