/* What cels carry besides a frame: boxes, points, a pivot and events.
 * anim-marks-read.h has them as a cel shows them, and anim-marks-edit.h changes them. */

#pragma once

#include "document/anim-record.h"
#include "document/marks/anim-events.h"
#include "document/marks/anim-track.h"

void anim_marks_check (AnimCheck *check, const AnimRecord *record);
