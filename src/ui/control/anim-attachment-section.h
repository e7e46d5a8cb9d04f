/* The inspector's rows for the selected point's angle and what is attached to it. With no point
 * selected, it shows an attachment whose point is missing, so that it can be taken off. */

#pragma once

#include "ui/marks/anim-mark-section.h"

#define ANIM_TYPE_ATTACHMENT_SECTION (anim_attachment_section_get_type ())
G_DECLARE_FINAL_TYPE (
    AnimAttachmentSection, anim_attachment_section, ANIM, ATTACHMENT_SECTION, AnimMarkSection)
