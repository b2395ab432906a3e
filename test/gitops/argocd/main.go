// An Argo CD Application with automated sync, `prune` and `selfHeal`, on Argo CD's own engine. It syncs while it is out
// of sync, and ends when it is green or degraded. With no manifests it is deleted.
//
// usage: argocd NAME NAMESPACES TIMEOUT < manifests
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"github.com/argoproj/gitops-engine/pkg/cache"
	"github.com/argoproj/gitops-engine/pkg/diff"
	"github.com/argoproj/gitops-engine/pkg/engine"
	"github.com/argoproj/gitops-engine/pkg/health"
	"github.com/argoproj/gitops-engine/pkg/sync"
	"github.com/argoproj/gitops-engine/pkg/sync/common"
	"github.com/argoproj/gitops-engine/pkg/utils/kube"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/clientcmd"
)

const tracking = "argocd.argoproj.io/tracking-id"

type verdict struct {
	Green   bool     `json:"green"`
	Message string   `json:"message"`
	Changed []string `json:"changed"`
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// A plain application holds this much of the engine.
type application struct {
	name, namespace string
	targets         []*unstructured.Unstructured
	cluster         cache.ClusterCache
}

func main() {
	namespaces := strings.Split(os.Args[2], ",")
	app := application{name: os.Args[1], namespace: namespaces[0], targets: must(kube.SplitYAML(must(io.ReadAll(os.Stdin))))}
	for _, target := range app.targets {
		annotations := map[string]string{tracking: app.name}
		for key, value := range target.GetAnnotations() {
			annotations[key] = value
		}
		target.SetAnnotations(annotations)
	}
	config := must(clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG")))
	config.QPS = -1
	app.cluster = cache.NewClusterCache(config, cache.SetNamespaces(namespaces), cache.SetClusterResources(true), cache.SetPopulateResourceInfoHandler(
		func(live *unstructured.Unstructured, isRoot bool) (interface{}, bool) {
			isOurs := isRoot && live.GetAnnotations()[tracking] == app.name
			// The controller, not its engine, reads this option.
			isKept := len(app.targets) == 0 && strings.Contains(live.GetAnnotations()[common.AnnotationSyncOptions], "Delete=false")
			return isOurs && !isKept, isOurs
		}))
	syncer := engine.NewEngine(config, app.cluster)
	defer must(syncer.Run())()

	result := verdict{Changed: []string{}}
	for deadline := time.Now().Add(must(time.ParseDuration(os.Args[3]))); ; time.Sleep(3 * time.Second) {
		fixable, kept, worst, why := app.compare()
		result.Green = len(fixable)+len(kept) == 0 && worst == health.HealthStatusHealthy
		result.Message = fmt.Sprintf("%s%s, out of sync: %v", worst, why, append(fixable, kept...))
		settled := len(fixable) == 0 && (worst == health.HealthStatusDegraded || (worst == health.HealthStatusHealthy && len(kept) == 0))
		if settled || time.Now().After(deadline) {
			break
		}
		if len(fixable) > 0 {
			result.Changed = append(result.Changed, fixable...)
			outcomes := must(syncer.Sync(context.Background(), app.targets, isManaged, "HEAD", app.namespace,
				sync.WithPrune(true), sync.WithManifestValidation(false)))
			for _, outcome := range outcomes {
				if outcome.Status == common.ResultCodeSyncFailed {
					log.Fatal(outcome.ResourceKey, outcome.Message)
				}
			}
		}
	}
	must(os.Stdout.Write(must(json.Marshal(result))))
}

func isManaged(resource *cache.Resource) bool { return resource.Info == true }

// compare gives what a sync would change, what it may not prune, and the worst health with its cause.
func (app application) compare() (fixable, kept []string, worst health.HealthStatusCode, why string) {
	pairs := sync.Reconcile(app.targets, must(app.cluster.GetManagedLiveObjs(app.targets, isManaged)), app.namespace, app.cluster)
	worst = health.HealthStatusHealthy
	for n, difference := range must(diff.DiffArray(pairs.Target, pairs.Live)).Diffs {
		target, live := pairs.Target[n], pairs.Live[n]
		either := target
		if either == nil {
			either = live
		}
		name := either.GetKind() + "/" + either.GetName()
		if target == nil && strings.Contains(live.GetAnnotations()[common.AnnotationSyncOptions], "Prune=false") {
			kept = append(kept, name)
		} else if difference.Modified || target == nil || live == nil {
			fixable = append(fixable, name)
		}
		if live == nil || live.GetAnnotations()["argocd.argoproj.io/ignore-healthcheck"] == "true" {
			continue
		}
		if state := must(health.GetResourceHealth(live, cronJobHealth{})); state != nil && health.IsWorse(worst, state.Status) {
			worst, why = state.Status, " at "+name
		}
	}
	return
}

// Argo CD judges CronJobs from 3.2 on, by a script that this engine is too old to have.
type cronJobHealth struct{}

func (cronJobHealth) GetResourceHealth(live *unstructured.Unstructured) (*health.HealthStatus, error) {
	scheduled, _, _ := unstructured.NestedString(live.Object, "status", "lastScheduleTime")
	succeeded, _, _ := unstructured.NestedString(live.Object, "status", "lastSuccessfulTime")
	active, _, _ := unstructured.NestedSlice(live.Object, "status", "active")
	if live.GetKind() == "CronJob" && len(active) == 0 && succeeded < scheduled {
		return &health.HealthStatus{Status: health.HealthStatusDegraded}, nil
	}
	return nil, nil
}
