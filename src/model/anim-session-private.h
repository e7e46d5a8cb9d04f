/* The state of a session, for the files that make it up. */

#pragma once

#include "model/anim-session.h"

struct _AnimSession
{
  GObject parent_instance;

  AnimProject *project;
  AnimProblems *problems;
  AnimPlayback *playback;
  AnimJobs *jobs;
  AnimFrameMeter *meter;
  AnimDiskState *disk_state;
  AnimMarkEditor *mark_editor;
  AnimPlayMode *play_mode;
  AnimTweening *tweening;
  AnimFills *fills;
  AnimVolumeSession *volumes;
  AnimTargets *targets;

  GListStore *selection;
  AnimId selected; /* the first of the selection */
  AnimId animation;
  gboolean catching_up;
  gboolean showing_cels;   /* the playhead is on its way to the selected cels */
  gboolean selection_kept; /* through the latest change */
  GArray *cels;
  const char *view; /* interned */
  int first_number;
  GClosure *undo_offer; /* the action of the latest message with an Undo button */
  GClosure *message;    /* the action of the message that lasts until the next edit */
};

/* Keeps the selection and the playback in line with the project from now on. */
void anim_session_follow_project (AnimSession *self);

/* From now on, a playhead that stops away from the selected cels takes the selection along. */
void anim_session_follow_playback (AnimSession *self);

/* Brings a paused playhead to the selected cels, if it is elsewhere. */
void anim_session_show_cels (AnimSession *self);
