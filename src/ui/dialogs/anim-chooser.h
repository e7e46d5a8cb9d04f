/* The file chooser. This is the one place that uses the toolkit's. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  ANIM_CHOOSE_PROJECTS = 1 << 0,
  ANIM_CHOOSE_ART = 1 << 1,
  ANIM_CHOOSE_MANY = 1 << 2,
  ANIM_CHOOSE_INIS = 1 << 3,
} AnimChooserFlags;

typedef struct
{
  const char *title;
  GtkFileChooserAction action;
  AnimChooserFlags flags;
  const char *patterns; /* instead of the flags' filters, such as "*.vox"; or NULL */
  const char *beside;   /* a file in the folder to start in, or NULL */
  const char *name;     /* to propose when saving */
} AnimChooser;

/* @paths is NULL-terminated, and has at least one. */
typedef void (*AnimChosenFunc) (gpointer widget, const char *const *paths);

/* Opens over @widget's window. @chosen is called unless the user cancels or @widget is gone. */
void anim_chooser_run (const AnimChooser *chooser, gpointer widget, AnimChosenFunc chosen);

/* The local paths of a list of GFile, as a NULL-terminated array. */
GStrv anim_paths_from_files (GListModel *files);

/* The same for the GdkFileList that was dropped. */
GStrv anim_paths_from_drop (const GValue *value);
