/* Copying as the text of a small project, with the sprites and curves that it needs, and bringing
 * such a text or a whole project into the session's. */

#pragma once

#include "model/anim-session.h"

typedef enum
{
  ANIM_COPY_RECORDS, /* the selected ones, with what is listed under them */
  ANIM_COPY_CELS,    /* the selected ones, or the one on screen */
  ANIM_COPY_EVENTS,  /* those of the cel on screen */
  ANIM_COPY_TWEEN,   /* the selected one, with all that is inside it */
} AnimCopied;

/* NULL if there is nothing of that sort to copy. With @cut, it is then deleted. */
char *anim_clipboard_copy (AnimSession *session, AnimCopied what, gboolean cut);

/* Pastes whatever @text is, a copied mark too, as one step, or tells why not. New art is read by a
 * job first. Records join the current character, and cels go after the selected ones. */
void anim_clipboard_paste (AnimSession *session, const char *text);

/* Adds all of the project at @path but its targets, as one step, after a job has read it. */
void anim_clipboard_import (AnimSession *session, const char *path);

/* What the text's first line is for each sort, and the path that its own paths start from. */
extern const char *const anim_clipboard_headings[];
#define ANIM_CLIPBOARD_PATH G_DIR_SEPARATOR_S "clipboard.animproj"
