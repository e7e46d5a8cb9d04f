/* The actions that play and edit, which need nothing but the session. */

#pragma once

#include "model/anim-session.h"

/* @session must outlive @map. */
void anim_edit_actions_install (GActionMap *map, AnimSession *session);

/* Disables the action @name while the project has rules under which cels can't be edited. */
void anim_edit_actions_keep_standard (GActionMap *map, const char *name, AnimSession *session);
