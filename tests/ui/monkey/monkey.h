/* A user who does things at random, in a window and on the disk behind it. */

#pragma once

#include "support/scratch.h"
#include "ui/support/editor.h"

#define PICK(list) ((list)[g_rand_int_range (dice, 0, G_N_ELEMENTS (list))])

extern GRand *dice;

static inline gboolean
one_in (int count)
{
  return g_rand_int_range (dice, 0, count) == 0;
}

/* A monkey in a hurry waits for nothing, so its runs do not repeat. Otherwise toasts stay until
 * they are closed, and it rests after each action. */
extern gboolean hurried;

/* Waits for jobs and for whatever moves, and stops playback at a random time. */
void rest_until_still (Editor *editor);

/* Waits until the window has dealt with the changes that were made to files. */
void rest_until_reloaded (Editor *editor);

/* The keyboard and the pointer. Each acts on what is in view below @root. */
void input_init (void);
void input_press_key (Editor *editor);
void input_edit_field (GtkWidget *root);
void input_use_control (Editor *editor, GtkWidget *root);
void input_use_pointer (Editor *editor, GtkWidget *root);

/* The innermost popover that is open in @window, or NULL. */
GtkWidget *input_find_popover (GtkWidget *window);

/* A folder with the sample, an INI, and other files to open or import. */
Scratch *disk_new (void);

/* Another program changes the art or the @document, or puts back what it changed. */
void disk_change (Scratch *disk, const char *document);
void disk_restore (Scratch *disk);

/* Answers the file chooser, and returns FALSE if none is open. */
gboolean disk_answer_chooser (Scratch *disk);
