/* What the files of commands share. */

#pragma once

#include "model/anim-session.h"

/* One step of the session's project, which merges with no other. */
static inline gboolean
anim_session_commit (AnimSession *session, AnimDraft *draft, const char *label)
{
  return anim_project_commit (anim_session_get_project (session), draft, label, NULL);
}
