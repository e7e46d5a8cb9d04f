/* Puts a picture on the clipboard or into a file, in a job, and tells the user how that went. */

#pragma once

#include <gtk/gtk.h>

#include "model/anim-session.h"
#include "model/share/anim-share.h"

/* @name is what the file is called where it is pasted. */
void anim_share_copy (AnimSession *session,
                      const AnimShare *share,
                      const char *name,
                      GdkClipboard *clipboard);

void anim_share_save (AnimSession *session, const AnimShare *share, const char *path);
