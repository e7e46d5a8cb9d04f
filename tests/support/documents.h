/* A small document, as a project or as an INI, open in a session that watches the disk and keeps a
 * recovery. It has the animations "a" and "b", whose LoopCount is 2 and 3. */

#pragma once

#include "model/files/anim-autosave.h"
#include "model/files/anim-disk-watcher.h"
#include "model/files/anim-disk-state.h"
#include "support/scratch.h"

typedef struct
{
  const char *name; /* of its file */
  const char *text;
} DocumentKind;

extern const DocumentKind document_project, document_ini;

typedef struct
{
  const DocumentKind *kind;
  Scratch *scratch;
  const char *path;

  AnimSession *session;
  AnimProject *project;
  AnimDiskState *disk_state;
  AnimDiskWatcher *watcher;
  AnimAutosave *autosave;

  /* The latest of what the user was shown. */
  GString *failure, *message;
  GClosure *button;
  GPtrArray *theirs;
  int n_conflicts;
} Document;

/* Call in place of g_test_init(). The user's data goes in the scratch, afresh for each test. */
Scratch *document_init (int *argc, char ***argv);

/* Adds a test for each kind, below "@path/project" and "@path/ini". */
void document_add_test (const char *path, void (*test) (Document *, gconstpointer));

/* Replaces the session with an empty one. With @crashed, its recovery is left behind. */
void document_restart (Document *self, gboolean crashed);

/* Replaces the file as Git does, by a new one that has @before and then the text, with @from
 * changed to @to. Returns the new content. */
const char *document_change (Document *self, const char *before, const char *from, const char *to);

const char *document_read (Document *self);

/* Has the watcher look at the disk now, and waits for what follows. */
void document_check_disk (Document *self);

void document_save (Document *self);
int document_get_loop_count (Document *self, const char *animation);

/* Runs the main loop until @condition holds. The test's time limit catches one that never does. */
#define document_wait(condition) \
  while (!(condition))           \
  g_main_context_iteration (NULL, TRUE)
