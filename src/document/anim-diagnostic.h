/* Something to tell the user about a project's content, and the checks that find such things. */

#pragma once

#include "document/anim-snapshot.h"

typedef enum
{
  ANIM_SEVERITY_NOTE,
  ANIM_SEVERITY_WARNING,
  ANIM_SEVERITY_ERROR,
} AnimSeverity;

/* An edit that mends a problem of the record @id. */
typedef void (*AnimFixFunc) (AnimDraft *draft, AnimId id, const char *argument);

typedef struct
{
  char *label; /* for a button and for Undo, in title case; NULL when there is no fix */
  AnimFixFunc apply;
  char *argument;
} AnimFix;

typedef struct
{
  AnimSeverity severity;
  const char *code;       /* stable, for scripts; a static string */
  AnimId record;          /* or 0 */
  const AnimField *field; /* or NULL */
  char *message;
  int line; /* in the file as it was read, when the record and field don't say; or 0 */
  AnimFix fix;
  char *file;        /* that of the line, if the document has several; or NULL */
  AnimFix other_fix; /* where only the user can say which of two is right */
} AnimDiagnostic;

typedef struct
{
  const char *file; /* absolute, if it is one that the document includes; otherwise NULL */
  int line;         /* or 0 */
} AnimLocation;

/* What a kind's check function works with. */
struct AnimCheck
{
  const AnimSnapshot *snapshot;
  const AnimRecord *record;
  int first_number; /* what messages call the first cel and the first frame: 0 or 1 */
  GPtrArray *diagnostics;
};

/* An empty array that owns the AnimDiagnostic put in it. */
GPtrArray *anim_diagnostics_new (void);

/* Appends all of @from to @diagnostics, and leaves @from empty. */
void anim_diagnostics_take (GPtrArray *diagnostics, GPtrArray *from);

/* Adds one that belongs to no record, such as a note from an import. */
AnimDiagnostic *anim_diagnostics_add (GPtrArray *diagnostics,
                                      AnimSeverity severity,
                                      const char *code,
                                      const char *format,
                                      ...) G_GNUC_PRINTF (4, 5);

/* Adds one about the record being checked. */
AnimDiagnostic *anim_check_report (AnimCheck *check,
                                   AnimSeverity severity,
                                   const char *code,
                                   const AnimField *field,
                                   const char *format,
                                   ...) G_GNUC_PRINTF (5, 6);

/* Adds a copy of each of @notes, which may be NULL, as being about that record. */
void anim_check_add_notes (AnimCheck *check, const GPtrArray *notes);

/* A second one becomes the other fix. */
void anim_diagnostic_offer_fix (AnimDiagnostic *diagnostic,
                                const char *label,
                                AnimFixFunc apply,
                                const char *argument);

/* The usual fix: it sets one field to @value, or resets it if that is NULL. */
void
anim_diagnostic_offer_value (AnimDiagnostic *diagnostic, const AnimField *field, const int *value);

void anim_check_record (const AnimSnapshot *snapshot,
                        const AnimRecord *record,
                        int first_number,
                        GPtrArray *diagnostics);

/* Every problem in the project, record by record, counting from 0. */
GPtrArray *anim_check_snapshot (const AnimSnapshot *snapshot);
