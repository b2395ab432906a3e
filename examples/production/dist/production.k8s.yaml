apiVersion: v1
kind: Service
metadata:
  annotations:
    service.kubernetes.io/topology-mode: Auto
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  ports:
    - name: s3
      port: 3900
      targetPort: s3
    - name: web
      port: 3902
      targetPort: web
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/tier: storage
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-admin
  namespace: garage
spec:
  ports:
    - name: admin
      port: 3903
      targetPort: admin
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
  sessionAffinity: ClientIP
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  minAvailable: 2
  selector:
    matchExpressions:
      - key: cdk8s-garage.io/uncounted
        operator: DoesNotExist
    matchLabels:
      cdk8s-garage.io/component: member
      cdk8s-garage.io/store: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-a-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-a-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"
    root_domain = "s3.example.com"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = "web.example.com"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-a-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-a-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: cf994055417c
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-a-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-a-0
  serviceName: garage-storage-a-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-a-0
      annotations:
        cdk8s-garage.io/pod-hash: 811e2169b933
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: garage-metrics-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - |
              const fs = require('node:fs');
              const { dirname } = require('node:path');
              const { generateKeyPairSync, randomBytes } = require('node:crypto');
              const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]);
              const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0));
              const flush = (path) => fs.fsyncSync(fs.openSync(path));
              const putInPlace = (from, to) => {
                flush(from);
                fs.renameSync(from, to);
                flush(dirname(to));
              };
              const write = (file, bytes, mode) => {
                fs.writeFileSync(file + '.new', bytes, { mode });
                putInPlace(file + '.new', file);
              };
              if (read(meta + '/node_key').length === 0) {
                const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
                write(meta + '/node_key.pub', Buffer.from(x, 'base64url'));
                write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600);
              }
              for (const dir of dataDirs) {
                const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0;
                if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex'));
              }
              for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) {
                const incoming = dirname(snapshotDir) + '/incoming-snapshot';
                try {
                  for (const name of fs.readdirSync(former).filter((each) => /^\d{4}-.*Z$/.test(each))) {
                    fs.mkdirSync(snapshotDir, { recursive: true });
                    if (!fs.existsSync(snapshotDir + '/' + name)) {
                      fs.rmSync(incoming, { recursive: true, force: true });
                      fs.cpSync(former + '/' + name, incoming, { recursive: true });
                      for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file);
                      putInPlace(incoming, snapshotDir + '/' + name);
                    }
                    fs.rmSync(former + '/' + name, { recursive: true });
                  }
                } catch (error) {
                  console.log('the snapshots in ' + former + ' stay there: ' + error.message);
                  if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true });
                }
              }
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      nodeSelector:
        topology.kubernetes.io/zone: a
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-a-0-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-b-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-b-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"
    root_domain = "s3.example.com"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = "web.example.com"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-b-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-b-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 55ab18d80cf8
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-b-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-b-0
  serviceName: garage-storage-b-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-b-0
      annotations:
        cdk8s-garage.io/pod-hash: 41a216cbe16f
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: garage-metrics-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - |
              const fs = require('node:fs');
              const { dirname } = require('node:path');
              const { generateKeyPairSync, randomBytes } = require('node:crypto');
              const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]);
              const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0));
              const flush = (path) => fs.fsyncSync(fs.openSync(path));
              const putInPlace = (from, to) => {
                flush(from);
                fs.renameSync(from, to);
                flush(dirname(to));
              };
              const write = (file, bytes, mode) => {
                fs.writeFileSync(file + '.new', bytes, { mode });
                putInPlace(file + '.new', file);
              };
              if (read(meta + '/node_key').length === 0) {
                const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
                write(meta + '/node_key.pub', Buffer.from(x, 'base64url'));
                write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600);
              }
              for (const dir of dataDirs) {
                const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0;
                if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex'));
              }
              for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) {
                const incoming = dirname(snapshotDir) + '/incoming-snapshot';
                try {
                  for (const name of fs.readdirSync(former).filter((each) => /^\d{4}-.*Z$/.test(each))) {
                    fs.mkdirSync(snapshotDir, { recursive: true });
                    if (!fs.existsSync(snapshotDir + '/' + name)) {
                      fs.rmSync(incoming, { recursive: true, force: true });
                      fs.cpSync(former + '/' + name, incoming, { recursive: true });
                      for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file);
                      putInPlace(incoming, snapshotDir + '/' + name);
                    }
                    fs.rmSync(former + '/' + name, { recursive: true });
                  }
                } catch (error) {
                  console.log('the snapshots in ' + former + ' stay there: ' + error.message);
                  if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true });
                }
              }
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      nodeSelector:
        topology.kubernetes.io/zone: b
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-b-0-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-c-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-c-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"
    root_domain = "s3.example.com"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = "web.example.com"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-c-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-c-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: c029bd2029f4
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-c-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-c-0
  serviceName: garage-storage-c-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-c-0
      annotations:
        cdk8s-garage.io/pod-hash: 2dfd5ffea5ef
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: garage-metrics-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - |
              const fs = require('node:fs');
              const { dirname } = require('node:path');
              const { generateKeyPairSync, randomBytes } = require('node:crypto');
              const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]);
              const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0));
              const flush = (path) => fs.fsyncSync(fs.openSync(path));
              const putInPlace = (from, to) => {
                flush(from);
                fs.renameSync(from, to);
                flush(dirname(to));
              };
              const write = (file, bytes, mode) => {
                fs.writeFileSync(file + '.new', bytes, { mode });
                putInPlace(file + '.new', file);
              };
              if (read(meta + '/node_key').length === 0) {
                const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
                write(meta + '/node_key.pub', Buffer.from(x, 'base64url'));
                write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600);
              }
              for (const dir of dataDirs) {
                const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0;
                if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex'));
              }
              for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) {
                const incoming = dirname(snapshotDir) + '/incoming-snapshot';
                try {
                  for (const name of fs.readdirSync(former).filter((each) => /^\d{4}-.*Z$/.test(each))) {
                    fs.mkdirSync(snapshotDir, { recursive: true });
                    if (!fs.existsSync(snapshotDir + '/' + name)) {
                      fs.rmSync(incoming, { recursive: true, force: true });
                      fs.cpSync(former + '/' + name, incoming, { recursive: true });
                      for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file);
                      putInPlace(incoming, snapshotDir + '/' + name);
                    }
                    fs.rmSync(former + '/' + name, { recursive: true });
                  }
                } catch (error) {
                  console.log('the snapshots in ' + former + ' stay there: ' + error.message);
                  if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true });
                }
              }
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      nodeSelector:
        topology.kubernetes.io/zone: c
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-c-0-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - garage-spec
      - garage-spec-0
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-ledger
      - garage-requests-ledger
      - garage-requests-status
      - garage-status
    resources:
      - configmaps
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - coordination.k8s.io
    resourceNames:
      - garage-provisioner
      - garage-requests
    resources:
      - leases
    verbs:
      - get
      - create
      - update
  - apiGroups:
      - ""
    resourceNames:
      - garage-admin-token
      - garage-metrics-token
      - garage-rpc-secret
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - garage-key-media-from
      - garage-key-partner
      - garage-key-standby-from
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - garage
      - garage-storage-a-0
      - garage-storage-b-0
      - garage-storage-c-0
    resources:
      - services
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-a-0-0
      - garage-storage-b-0-0
      - garage-storage-c-0-0
    resources:
      - pods
    verbs:
      - get
      - patch
      - delete
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-a-0-0
      - garage-storage-b-0-0
      - garage-storage-c-0-0
    resources:
      - pods/eviction
    verbs:
      - create
  - apiGroups:
      - apps
    resourceNames:
      - garage-storage-a-0
      - garage-storage-b-0
      - garage-storage-c-0
    resources:
      - statefulsets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - data-garage-storage-a-0-0
      - data-garage-storage-b-0-0
      - data-garage-storage-c-0-0
      - meta-garage-storage-a-0-0
      - meta-garage-storage-b-0-0
      - meta-garage-storage-c-0-0
    resources:
      - persistentvolumeclaims
    verbs:
      - get
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - list
      - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: garage-provisioner
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
data:
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9e2NUx5Hv3zef4jCb2CODRi8eAhuzshC2NhgIEhtnBRFHM0fShHko8wBkwv3s91fVr+rXmTNCzmb35t41mj7d1dXV1VXV1dXVrfm0KqazSb87a337u/flpDg+7k6qclYVD4vnJ3+rurOO+m2+9qrTF5PxhfuMgv6oorJqMrs01c6q2fMPIyp9XE27rrYrp9r0bdK/mI0ncbtn5bCa5hryR9EG5bPx81OvOpfNLi+q56em5nk51UBczQtTreO+ypF0x8PhePQfB2jR7p7cKobj3krx8PvidD7qzvrjEapMqr/P+5OqvVJ8+l1RzCaX/G9RTKrZfDKiFsU//lG0128V3ZOjaIyAunK0/ubNSrtNNR8Wn4rq48V4Mps+KD59Lj6vdPRP1Tf/1xR9i34+F91y1j0v2pXqHxicT8YfuNuHBTrF3KHW7z67EV1cUu9E3fZsfKs4nYyHqPaxW13MbhU9TAqPkID1T4s2fS6++qogIo1PuXbx8OHDojVmCrZocNE3Q56WQep0PCnag2pWvKsuNwvUjQlBrVdWuLbq+Yacsk63HAwYX4KwQhgxqBvoTuFumhaOT239WyAr+ntQYJZo9tDVEZW/wcBH82E1KU8G1YPiRpuGD8KELMzI6a5XaMRUr+OaYp4Ume20z8bfOprPxnsHPxO9MSu3iv702bhX/Yz/u1XMygl6YqTa6m9Uo7m78bAYzQeD4pFdk23J6wQJmBCP3JKT2gYGa2vF/inYoCr6Q+KTaoIui/6oGKHLAhx9Uc76J/1Bf3ZJXVUF5mZ2TlWmqDIrylEBdBWg0z4GNzsvZwWmojipqhEAjN5jiVQ9jLEoi12zQrjqfNofnaH0h/KkGqwqGKZHgjQpR1PwwrBo9ztVp2gdH1dTUGI+qFrcA/XPvUxBFZDnXP2pALUwreV8AJ5DzzQ+23cL4wAMszBazG/xcDvE05b6NI839PKkfzsOGSa7ZSKel1uue+Km9+VgDo7hCZUsNJvMiRswM7oZukSl362AQX6HMRBSxwrb6drluDsbr/59Xs2rtf6oV33s/G3KLKNlyjFXOOYKzJVGHLVpVbUWwmq1NUGwAFQ9rBy1IH3ZTyXUL5EGHXUH5XSqKxLl19RwVT1VMKo+zsxvcAQgzdH/pM0VTSdKHPWnHS4FYA+M/kaQ6NO43yvWzTdaSfivw+xPmgYhasXh88fPHxSvMJqLSf896S5V5bRfDXrT4gNxkJoK4kwaIAhTbGwSL2gQ/3Z8XpU9NzoUzMr+wCuY9n+1iMvxRkPtDqoSxf5ACvAIT01MHwameBVLvvrAKOpqjlIkDxk8oyrb624ZY0NLgubayhrRx89FNQDtYnjUz5KgfEIwyW7eDAnRA2sTIWIadOeTSTUi/B0GPgVu6Cr++JXEzeOhR+J+MJkCLmRsV1ddqZbjukfFweFY9FyHLGB69Fk6oF36I2FBejvsiRQDffM6M6rGtgxbfXN0cDk8GQ86fSiBEuz6xmtP+rie6B/OSai3k2S/pAWWpg/TxgI2VXyqGxy9la6FlJHjaMzrXpswKRF6sTroD/uztPi8OOaPi0RnCGNpsWmEU0JsG0lA1S6eUje32ZYcjxRZupfW2rJc3m4/mw9PqkmnP90fzaqzauLXh74Sv9ni2h/BDoeGY8NIfvy+WIedIBmUrEOSM4cw2vYmE8iw1t7HC5hy0OhvRdO3pGVPKihzqDdgo8y7DZgHvWJ+0YoknFrERldRD0wWJwqJ3UqYhe+r3fGcOcOyuRaCSnopG82hLNrIBUqk4t46vGhooB5/qm9W3Dg8BO/5/U/mI3RfTi9HXdi9o1uYz+l48B5mWqfTgQqZ5hFzcs4Cq6awFWg4GqCyPEdtA8vDSPfUVq3EB7ef0H1+KMHQqpqU4moX4Go6IUhUFfrIH7JWS4RmgwErkhpVBnJ1TrBm2mSoYh+Rai9G4tEhHhJMrWF/WnUMJURLNdeSdb7zeBwsX8cItawgKfVZfAnodFaNlAQ1lJIEIl7X6LdpBgn/YJSGZkki2T7tX6nddR97JIsGTNAUG2I/IEYmdjyijhsu2abqfxfVqAfzqB6Go3EKBOtCXvE+AG0ox9NupiUwmIIpiUijlZ6lhCrP6g8tc2s0SPlhenttMJmHygNFixSHaLqUzojRNBvmNpHXsa8eLDHY08l8t+yeV6qGN2rrjPDrWCjKLi0vyi5t+R6yIVH8w0lf/j4syS2y9k3x78fHL1693Ds+Lr5Z871AvNDtRHCrQR+LQ0n7x+P5yeDyaX/0ruo9RbGZUjWFBjXhcVGbXTtyta83ONNMaKPYoKd27KZ7Egmqgtoprxhi+YYVN8YEQEqhcshFVEami0fOBKrYgoao3iLOvgq+emcvZZRBQ+2QrDgITXM2DrzJXFGdXUAUexIzVVMP+bQEUFdTbDzkBPImxA0zMFPt4KI9gNen09ZmGdfPBu2dF80ENZZTwXB8Tiee7AzH76vD8ZPJeDSTfeUBMw0l5PzccgcX8AzYAdRNbq+C4UNOFE04nmxQz3JGQLVwyxQu8nid+cM/7U+mM72RJ1z89Vomvql+QriCNoKYedrbLapAQLGH4T0Pk0lFUH0+yIAICBqPMmZBOU7vK1P/YlK9D6ijv5gNtPgSLcNmIHwsE3UsiBj73OA8hqiZL/BmnpMFaTxSyUmwdRL8LGfP1Is2A3pF+7AXI67AXo3HFjCIt/3Uc2qWrZqKnGCmj9Kz4kMKMXPkzSAWsCaDz+HFvebwCpnIh7RQdgQi3hciKAdU+uot2khHafUTrQXp2fMFTZ0VRv8JzTAqa2SH6cbOEKvfs2u4prL7MJ/QGM2pTgs/zV6XvsJmnVwSMDgTRS1RLGt3J5c435IVVYmso+xMYXVKlwEMrx58J30obVZYqEk1NqotXclO7fmw7OrpVHiQX7o7JrM+sicVEtqq+4katqbn5eadu3BtsxnWmV/0yOAzkFrz2el2a6XT659V0DgWsNQfDpNyem5bNsSBmhgcvqx3/lq9PO1u3d++28bs7XFB74CBRWiEFSCCLgZlt2qvHd34ur3yzZs1IGClEY7GIvdb6w+t4mbR7XTPy8kuAO3M2usrndlYwWtv3KUfry6whdstsUGMdnt1+D/B0iEyRGj7o1S/Xr3cx4HIxXgEhuFGXgfETT/t7Tzee3lwfPj8eP/HZ89f7tF5owbcKuez8/Gk/ytOS3Bwp04yzPauhV3wCBuBxJePq+Xw19EqTna61Wq/F37G2pusltitzcIvWHl0fhiUQpZM+2ejqreK71gQ07ACTpDOKl2YlHEvaZs/nR0QlMkm9uP8E6evbikFCkWdXuqK6gDTLGVXSpzSuSgnmEJdZmeSSEt+02pCWzn9teNK9CYKpxLAqU0ndmEdePQ+fcZ51/l4OntRqi2hNuBBv/f9rjqs0qr3DMNkR5+2KeH5+QkNDV4dgjLCmSq1kWX0W/fYoQbyN333t3Zu5Pov76ugJrl4xS86D6Ya+rRs131yvO+NzJFMjNVSAofj9LulRbdFjoggmuoCr+WGajmfrlbQuasbFoRV1hYFmvNqCM88pjxArjUFE8qWN0yfwworpkcTYUpOxr1Ldw4d1AOoF88PDn1Y3nwAki3gCRHSxqsouKxmrs1EkYAl/gg2iKY6KUCHdNDTTWD9gAScrJ0yfixVLEY0GlkYE8ZWfVjLl97M96ckZOnktz/7kX378UySNCRzoY+jYjE7Zh6oyo/7biIYAGyVSfmT6vVwvH82Gk8kayY/A89lHSYBnFF3MGdTMNOP/r5MR2pSfCko93JGXEgr22c2kmdcjaSQYaYWFDAXttfaR3993XnzaePW3a3PK6877UcPdMm6Lll5VA7LX8cj2FivO5iINv47Wnn0+zVfZEphp/pDP0dvVjrTAaayvXGrMFaOYjFvZasli6P+cMnzh3I8nbYcw8mu7N+QGQhkkCo50QmW/5aNYvFAkWBSn92y8hunRE+0m+TIGCJHnw9E8M93xSb+uXnT92ITbmt/nW6trnVmZAW5rvpvvBOeBB6yriauo2yDYdH/TsBo7xY4aX0bxYL0dn9ZxuxPD6ByB9VLI9oT+1ciwhHhBqNw2jtpvenwmR3iYaQQWCm+BymtgjS6gibTTYh1iDmvk8X8qNUdjOc9HHjBbEFXgyn9dzKez6o73He/HPI/Kr6GtxCMEkJP6lBqRggnsfObeKv/tEyUpEPVR1iuCEFpdUhyCyJgbzA/6Y2h6GxbT3CSqqPGShVSEIuoEhDJQSLlwOjcRI925dPC1zy0aMQw+mBZAX1jcSRGrXaaZH+9KGfnbs2avaJqKC0XmFM5o+yW2sfJdW9tEGCHY4wJPKbBxp0771HvHW4NsObf9He26hIxHMJaAm1hFY5Hh+N31UgqYYZw1PpldWf46+pBhbMucqhytRYt0FpAiT79ad5ivXjD6wSHwGxvv8miYWug/+27t9dF9II+jHV1H4OFfVDKKETxrM8aP1HdwSMhmUND1TU0wCkCFRwCqDRwvBY7gzPsbGbnQ27W2vnzwe3Vn37e2V09+GmHdpyZZs50TZO87HZB9D9Wl/s9Yv01u9hcJb0JzCHGS6Gn1b3rRO2AdLHYMSYPBAzj9sbPxjOEr/VPL3VLnuOU0RRrFmnASjP0qLULGYixrFK4ADD0vmFXyN9oEfuTba3ICAAp54sL6CDeZ659XP3w4cMqhQSuYoOlNrK9bwvaTOPQ5SF2/qvbniZqhu3TanQ2O8/hi3746wKMLZCHxQ/z01MEZJxczipV6uEQnVXXrk4fp8wK9+rwHnt1aurMVJ0M9l8qMhYJjaAjQ6wD5bxJYm7orh089ZhHAGG/kHtIinY182yVQu2eVx9dOIq143yoWmi4nYXBjSRSiFEoqpaDJTEJ5Fg02EayzFla+izJbI52pMvG1Q9qeY6dpH84q5hJEOUtMSVbnNqzp5FSm/vWtTeJzVWtlJclrA9BMwLCRTVy0us1STwDjWilpGccwulBQVAxbY/UUQOkVwlTV5olMjbP858sIrnggUWUNxwqyef7olIDR4w/2m2aQ1/aPRqS0A+5+aaKqb2nbSjje8JFw73A9bl/8NxoQeFcffB69c0/Xnde9z5tfSYXK7aXCasl0lthJ95vvbXBpYfVjdyJlNdgqRlJz4YE6y3fDuxjeBEJm23/8DnbkWO+2r6OLJ0iS6ZwJsvDhDWylMniQntanpniAAdmStCAF6VfWa9TXe9N52/j/qhNErwhgSyM/MbI8LacEKCG+DicnmDc+HSUUIT4NdsxtNErhK4fiJ2T1IgadcB9Rx3gH7X1wh8Hqgb+Ep5P30WqQg+AXNtg5cnIG7KlXNvcF6kjPrGhuU/OcXo0YnlpZA0kPQTpXBZ19XhsZTNQb3cr6vujVm0sTVp06sY3pjC/csVH1IHxZ6nj0zK3slVXoqLBkfn5cEzsRDMmzYWFDCfaXnVNtty6iKVE8K1uFTojqFuOxiMY0K6SHlSwsF7j/lVDl4MP8dpUPkc9oxrAJnbJ9EXvxHN7aLmHTyszrqbgkzEIv+ywHCDAjWCEPg66LKa8R+Qf7iXrWFvXONC9/ZU6K6R2BsYBzvPPKwRq1wHDESKFI/xnOXg+GtjBxrXIrKWz0PqDCm2JL7alDDiizatnBzjz23u8+mLnL0+f7zwOPZJ5nZuGl/doilqLTPvYhA63ClxlCfNfHkkwa4TGEVbYvFv1mFbubA6n3lNdH51QjbZdAbjoaG4dhtvmG6pYCwFUlLY/fh7Fp7ncgqzXGzuTSXkJcvO/2nvCUXXkvxM/4YbzuMf7SO7aB7JAYpDCC6ePOGp0v4kmetvNNHnRr6A4SE0KUJJKkoCwcuD6hLEDE3gP0toRLUMvf8wSlB566MmOUetczMEOfPkTFgwbGDGVU5A953V87YnIFTaigD19ui6g50ftBdIsNQQ/ytIPeQ6j1ANnkhJ+iV6UFvgqvTiMWGaZuOYdcajwIyFHV4QQ1385U/712qfNW8qGBxiHW9xkCrfPrE21ojWmVMEF4R1zjS/TIfm4npKFnY6HuunYD88MxNwNHyDkiALIpIjhUROnL0AL1buW/17UBX8SpLnJZIF9G8ytQpGYIGZdRYTM5Ns1TRC8RU3nZmrCvVkQU02iws62mx21CdC//YYJDVfLCn/YfBLyQWCkOTvJk+f6ZJYk+o97h8Ji0l24AsPxoeFkDBi7G6GVBQMoqJfdshildWUTCtefccnOeF6z+5NF5kzufDh/eBy1MUfX2WNt70Ba4W1pEqhEjRcd/V7khbuZXCrHjv/p+IMJdrL2m5KnVqUgr4Hq2AHF+vG1tQl1Sg0aihW1KXECMU0U1yQ+6wBidkumiOGqCtxYvlvMShhmCcRKWlDfFSf0zyO4HKCHN6LgrqaGdy3jOMs7mC1tfnu8l/ZBBQ39+cySXpOG1hIHgaiCjTcuvA3BbZP+ULp2Xk+t1BMUXXY5eQv1X5Mq0ei+bbzdCrZ5DbeWgU8jFKW8Lw/End54u92ptwEPhJ0V24vwj0O78gKvGlFsMNqSOwJ3B22Esh6evMdmfVMPqFkHO+njnd3dvYOD4z/u/eV4/zGt9fiDG13g+XBQDvZ2X+4dijYSkv4YQHJHIxLMwcH+82eQM3/ce+ZfFFx4xG1OrvOUki5lz81ManHNCxtbO/rr+ur9ndX/Kld//fbW2qMH//7Vw5u/f7163Lnxf79B2Oq//eGNDhMhAJ5RrXuxIaNaydNfqm6ouW3U8/5HrfNthEPrUQsS3mzgZfy33X6hEUU+SAy8w3PlYdGBlQxcOXFN45vFhrSFNPaiIvyrum7aYe88CiLYVQEKrIrlJtQ5/ZvN6HJ+D88fqPexCctPHLtjq2wvCugDIPslWHKMFkT6o2jvpIDpOVH/4DhZb4x94cDh9h51MBafWqJieJBUH5Urrj02ieZl6Pa6Yc1Vz2n5cW3QP6F/w2sGKFp0y8Bv3eSegdMlaOOGRwB4wj0/v2p5qxgjlVGsdIgWBzu/IJ4Kzby60Y1lAm+rogf7d1ABuqcqkbCJKqi/ZQUVhWTryJ+y2s87vxz/8OrJk72Xx0/3nv14+BPq3r1dfFNsrG/yrVuzFk74BJ0dC04bEbUpNFwoqOnZcPC46g5kGUKs+MqMV1aeUd4oWdRD2gUKMhBFpHf2cYE7rGrKf4DZL8uJpWZeSTkDrU/C9qoUHpm5V9yFq730RsMZzqyilZTb+8+9Z4eUWEzQgwYaokmaCMtQp5yhCPyAWhDggxJ3oYNPCWokyI2r5SOQcooUOV65GiAC3hKVPZCDMVz1fhlViygRF1DLqLSijBT+jPTkT/CfP2OawkH3FFU8xX1Kf/jUo/sSToq9QZBeZ2HcDXskkVYLpBt16QKBbRY4sRqvYLnRV+qDqprTLHFYQjfmVUTKFDqTK3k6kks6f2dFqf6mpGbOZevqTOBrQGIAzhUXf1Vrdve86r57MZ729UF5ctnHjc01neiWpKmAoeMb/TcIlBMVOgPaS3axlxSD8cvJfZP6QFwdwxyMwQO0N83CQ/ij2MJyGKW4v5OgITUflh/3WHSY1CY1H4HwnQ17ry4D5zEy2ilLJ/sRcKyElWRPoaFKDdDEVBO1Aqev67oaHZYqOQTVWSLk3QHhtUds5he8HCPhmyuclh90SXBNXaApR0XCIstfaomRp/2G+jOuMhor8cGV9JoMGcrUSQwKS58PZA86P+z9uP8shwJPGtJ3BNPpf4wbQz3sH+7vkYrIwHsU0J5W5i8/Pz02LSkNXVzDfo27VFKfLuUGvKDciA73j8PByDubFjQVPiTd6wRz+kz25+RcCHiORCljpCLaMfqHdSxAwo+jMjuke61tW0QM4BCwnIULbFLKScAXppjcpwFnygF4MNJ4WlCuhwFyvMiFMR7Mh/RdrFKHboVTOdMfnCzjkVKISRf/DW8WJD7eB2mEjn2srUp84iUO8z3ST9yuiOS5dFxz5oTqA6VmJfUHKInjKaoghlo3EvJJJsZBxTWj4Ou+AUN7Fy8Qw44m1NE4yAPb7kOZl8pV308hX9ZgbqmHMIbuO6WwdfSo0drB4SQk/M6AVBFJyp9pN4gSXrSRwr0FCzs4xqPW3dmc72gL5vFvmNwq6LO2xjsqElbdOhkkbp3wBWWErFr2PNItcZPkjW5NAlN0pzMIoNH3Yjzhocr0Q5/T1jpw8cEZq2Nn/D8IPpMhBB1ySPmtYisoe2/FQVbGZwyW1hjfjpfrTFuqbpnS70R/3vfA6mqAkzZnGyJljF+nIEJVFWkko+8a46WdfQmMOHmcQ+dnbKHVdBLLEGNQYl5s0+HOI0+DmOrgpDMjWCQ/28VgC8HIuDKRs51pz5ren646uE0t3iEfkPkWc36xp6zz7IWv5ZZjYhEGUxnexbJonQ4gw2rQqltLUscpvuZzxOCk9IrLpm7BpO0EzcONcWiySmrXR0hUu43zNJ/M9gaWT/gE9TfeOUrOdXvUD4jZR7Y0/mfTFVO+vyHKMzDVSV/SGPbOO5Jd8sRnQcvTEsYqNPAFJGaxLCSPAUMKhD4sWh++s8lPhGj9UjaxBiw8lCC0wG/m8qMLB5xon0Q2bYOoNiu1bb0BKJT+PCk52brz+cRHn+9Tx0yUkYbuuLJHhM4vbQlcInHOQCeAhKuumVcxUTcr3nrwLE+GMFnVVHJAHB0E0uql3OZ7I0/XcxgBPhlbAYcBibggqsEXTzG8zTt3aLBcpK/zbt65HVoHJvkGXRDauIv04bl4iRj87Rj8nXrwJznwvnwKxrll+zFdb90Pu97YvmeLKJ0aFd3fSC5BlQUlJxuDvgN6hUS4y7djJSKuQKNx16G/patc2xxEvQt8dPeuQPd+d+uKc9SAgLoCMy/5f7gi9s5eGrCEl7B+jWW9hFqQ1HkJa1akRFxV69CFustQpqp8zvacoYn70Up5ftMAbkdxNdoeM5e95Fc2ukzYSRqLDgVJedn7fBLgBgdvb1nAyfHmwWmd5ySpSJXjg1R+ZRitntrHdwMtrT+jvtVxaVzR+6pkY1RHKIQ4dtBXAukcsJftIUXRw9FPJ3fvZRZYm6w1Q1z5JIkd9JEF5W2NPa2ujsMlYASBhZBVLpO4nCmssrphI0iOJcrbOqXBxtuPJF4URRxXNTH/4Re57DVIJi3ikMJNhz/C8A0H/yuikk/7Z3P9nT1AUtZIXo00p13NnrHoO8jCCnJixWsDycy6Fn5N0twEDoZXLava6a3R5Akm9+dc2/D6uiwlaS5nbXXhxm/Gt1JKfyfYZAn5Wk+F/5gmsetCnEE0sVtCJ8aNOHtZHaYEymcyo3myqsmTZwJb82eWPFqi04YNp6VUEuZFS6o4DwZkC/2rSfBJiyc8g6MUoWDlOj7iXUHIPxHjqBxbhlTeG0HidSHNN/1ptmJQQ3WW5EE5VFEZVzFo+UoiBRcg6vhbhQxQ1gs1T4lONIZ4rmjcRSY43EKCOIlYywJJs5bmCLXjcnV97lLbPlZvepedrpmyVxPdsAnpAvtCu8DrKNjFJ1Kp1PJMYAZ0z+ejdyHLcCE/Z0B/aNs2se9VyCsQOTnRaF6hZ8vBLvf6BRProDSYWVF50dRmqoq5zbBxcwa2AuFfm1vJg/IFvOfnFmLTAE9aDHxCZaxZVgppMwWMKs07EyJHVh1t2nEjOTRMk7ZO1nrjQwy8FkAvVEzOYKzgMNZs+HjbiI3Lkf3Coc8PCnXdRm0P1CsNtkYwOwSaL2iokDp6OC400bQtrcGRIeq9XhBYy5HqSUyEetSNIMlpiGaRhr77eOdwh8Pa1/76+oh/vT76/Vpf1nn8fPfwLy/2dC39K6hDx6PPdn7eO3ixs0vpL1vns9nFg7U1ZCHpfNjqjCdna6iytnH//vaaCxUJIDw7WARjc319fY0PSV3gJi89PgnlZ/7w9YGPzi0qG+Hhv7ALjxKE1QGF69Aojx4cqyjQ1/P19d31Vfrn8V3+7zb/eMI/nvCPzSdP8N+te1xt695j/u8T/Nh4Ql+A8y5+4B982Vznapsb2/Rld51/PNnDj6319Q38eHyP2jy5z1+ePN6lH4+f8I8nTx6/WQtRpkirf2WMqdMf7lEH/H196y53sEW9ba7fXkeqglV/VCqmwk3Fv/2PmAuFtZ2Nf1Wkl5sO65TpT/98DiXEqzaZrReBUGRT4v/RK0rqB24lyF9wtrpf/8d5WuO+/kThBjXdfN36WoD6ug6UilmA2V2H9feMWTDGGqA4NIOHATcDqo+ImE3A5U8qULwGEB5lXAgJe4agTiqOnCSfPSrmMNTDnUOZhbgoOJIGu9qbN90WHHG8OFTjrRFlYMKDlbQDGpaTd/R2JR4p09TwgRz/+af9QyVB8/ASjQ/3fjmMG6gHZwZQ8jADvboq3OYvcZOvyuEFP5c1nXfPzXuDcOy82ANuO3/ciVt85zx7P0IzPN7bfZqodOOHpzsvf4yrHv/p1fPDvcfZFjh6HBetk3Jiv2kdmWqhP4VVa/rQNXBXYe1kUJqbdK7l48MmzVrFET2MlGrdvG8C0sJobaXd5z//jGk6Br+9PNx/9mMKBj1X6tVOVopqYfof5yCuFoRNkWyTHohtItqQsZOqq8ygo2I6pvuT4Ga/SRaxN8l6x5uJmq7qi5fPd4/3nx2kqPLovB/XO/7h+ePEoqDK9HjrxC041yRLSmrU4lbIT+mvpMOdVAPY4mNBEFPz+ODpzsFP2frFmi3cOTx8uf9DomYZVGE7LVWPlluq7vHBzp+VbMq1Ko7Ddv+58/RVtvrDZO38alGNPEHgNdx9+vxgQUMTPB20fPVsQafZPpUMPf5ToiURBO0etr6i8L5vM11rAK9qAHB7x/s0ygz3rLlJttVqp22txB/fO5G8+3L/RWqlqPCC7z0JpypL3s81sfrBu+shIz6jbPMNgnW9t+SGFwjW+UpEzZ/B8w/DwxUgFKhofScKiKoPyNZxRSXCHFHrazNXzpUoA1D/1ZB1RTt7g/4ZrvPe3xZlZRchpVS4JQq7/UmXym6LsrNJ+Z4rigiOHXKqUdk9UTbr4/IGFd4RhXPaF27cv+uKdpGUos+F913h3iHE2Oa6QBDHSYzg5vqGKFQIbq4LXPY0gjDURSH3CwvbFe1bgAK/fQNQILhvAQoy7GuAYsDP9IA318VAnpteNgTaz3UvGwLt56aXDYH28yllJ6BCgc9z08+GGM1zhc+GQPHwp+cvYWtubopeXll0BGlfGXQE3q8sOmKEr1QnmwLDvxiAm2J8pS0UpMXzX9zLphhKWTEnbm4JiKXpeVOMpVQMtrkpUMSdIEWHTYFiqVEUw8OFWWawzS2BYmVQ3BJErDSKW6LnyqCzJcgIgwQltwXWlep3Swy4b7sQ+PVNFwLBvu1CkKavAYoBY2+rBnxbDGRserktBjLWvdwWAxmbXm6LgYwNg90W+IxtP2I0Y4XPbYHi9Fc1e5uiZ8o6iTvFiENxZXOD4h1BsLlG8Y4Yy9yiKEY9Vx3fEVhfWoCi50tdT+DcHV/gmvTGXQENGziU3BPYjU6mELQbdwVufYR2kkS6K3DrwrVARQKNC9wZQSjcxl2BhXq2lQpFF5eqRGB2MnkPnU2Fkp5QB1Qk2EWJy7tycia9UxqBQHdQQu5TmUAXu1oqEdhOz4kW9wSuSClHKNwTePUUeQRSFwhsGxL69wRa0/nFBoq2RUsUwcTeuCdQRdEWFck1q7XMtkB/2O9OCP1tgT6cxyUVCfyH/V6PB7Utya11x7Zk9EkPx3wb22IQE02hbTGGU1xn2LhNhQJlLqRxbAukqXCLat6XPMJXdalQoE1pN6FtNzckSfvv+2o1ic6fKxW8JcXAWAnDLbnkD7olLHcUSvaf2kJBib8wq2zJqTsdjcEqt6VyVIvuntQxerHfk/JtZ3BxDvrflxrmB9w5oyJB6R/L4ZDLxHAfVwNVTyCydzHtDwjj+1Kb/JcGKJW8KhEEODxXtaTO2R+rIkH4P8Jtz2ViEE/L4UmPC8Uofp5TgRjDMy4QA/ilTwVS3zKDEvZS0bzgagL3l+fgsPtSQeFaN5NH6p3DkvqTtH5liSNV0Ytzgi8V0a4qEZi+mHKJh2p1xj1KjajnUgrzE0VUKczP9FxKLsVNe1VPDLOy6Eoh/asCKAW8LpGrQ8+l5OW+mkvJye/0XEoVMjBzKcX7kEh5R4xhxAViAB+JQHfkGrNzeUdgf0HVpAKY8FxK8Q8LflhiNd2XCoALqUwqQJ5gKf3nlmJSA1zwdErx31UlAn00pBIPfzXBUqUxWaeXkHn3pYymbqHZ70uJfNF/jxIpVasRab9tz8SvhrpMoEseGC717O9fP4z+xmWi9a8fVJFoPJgAORRJiTxQRQLhUY9NkW3PVB7aQoH0YMriHIUSoi2UiurEFAoqDHq6UAqViS0UvZ/YQtF7rzw7q6A4USqG/diVyoWGXR2XCUTPq8Ggz6SUZi8C4IakyrY9s/IC6YcgnFEoEHhhCwXfDaZKx6FUmju2VC7NMV3K40IxAGi5KfcvF0I1J9W8vSX5uT/Ei3covC3Z+UPVryY0qNvS5sDWlkDelloJ1whJ32zflmxYDqpTZuHtO5K/cPOfSHpH7jXnpkwMfmLKBJo9UyawxLsLqkwuO934rhTdA5wtU5mULnNTJvhrYsoEe/VMmYB3rsskbREjiQNilN6TyweWD6wKlImeq48ILeRC0XU1vJjBokOh3CIghg/yYfueXEN9pFjgMkFF2Ie6UJBxBHGDEimlJmNYuCgTfeCyBhXJdYLIsznsHhTKVTr+gMeIuFRSDCcTMEG273nMjwBQLhPI9BGUyBhKJYjnEblI7iHJBt++521/iNb35OYHz09zkdwczFWR3HORiY8igS57ZWH7bd+TrDDtMwnkqkA0IKMmDWySytyJ5H9eedvSOUGXPCCXUShZX1UTPfCi25ZyFUnYqUgSCDY3F4laI1NNDmB+wtCk/YmmqkzM9ZjMfyqUChqsw2YuSiWrqPW/LVXTlC327fvewHDDjLje02sTWygX4SnyGdBU3pe7nYkr9SQFkR/HraKMHtPkMo8pf2UlK0l2AYGE4UAvyvkcIMM9FwpuQLo/5MThUoFnDw9mceHWeuQRlOkGvevpi5PK8nm2uVqjm4VZcPkiDufQUCGGOm8own1PKpz0PqK4FMp2hMe+hrv6Cdc2Lksj65cI3I46oF5tDgdxCcdc7qOYf3fCKZG2hUfiL77HZwONbOiwHhtXis66/avgeMtuhID+MPjS3Bjkzxyl5JeoAMrs0S9lm+P0MlXPRszyizfRxWX1XKB5kYf+tc8FPnrw13+8nq6Y+NTX028e4v/aR1/j3RW8HIh/bq683liT96tNpDqDfaT+pashC+5k2MSuBlnK2+MCY8PLGenwXnMTIxN3LF/gJcbx8l2KFy7+iqAKJGnjB4TF6xYRzgaQPj+nOOUukhiYEXCecW8CvFubFBzOsc3Uhh8CT1EgBCoz72sIqo8aCAESQVCcRYHeqTWV01cJvWsjwS0miwY/1jc73cBz0CkgbsS2Iu4fUeeJL97VoGgivQYGgexsIei+T+8p/KKyVOm8S3Zt2OWYCoK+EWQmIVJF2XKYfhTBTGOhiFx+IJXv/SE6LEmN3B3ocM4wuan1zL0Ez1jJybDNOYWqz60h+glu9TFWQ3+C5wXbQUZkRTivsIWjLQ1QvdJjqUQBkxF+SGlX9MZI+AHTTYsOO7kqNtMHECLvv9MtMEndVE1JY//mMSWPo0fP0sxgc4bo9AYrtTewfVkfQK65ih5CjDWDRYBUJP7EjTB7P5ySn7hb0xbTTPITO5AoR4lKa1YHKIGMeGEgHJfFk/GjX97IOJEH0rZQZlrkgqXPenCUooWy1fojUFl+tNQLG9TltXUyjarmJbyfKMGPNG56774mtwxioeiZ5tejp7xplazNuWU4E/Yup5Xxv+pUM+o7bJ/gazL/jLl5sseD8q7ThWmZXMbBRN6a5IU8m6CS62UJegquHygELEjY21PsuiVlArqbGnmE/d8QwG6gcePZ+WT8wW9So+N7qSXoJTXQqa9IyMY5sqQ0EiLUEfQV8mJzhi2KMIaLDW/Xp/lI5awifaKzVgmbMP4oYuhy9SgELuRHPzHIq5F66x/YhTc7Gy2DRUnsbG4x37SIWc7v3GVx4DB0W9PX0u63f1e2IaumJivBquKOlMn6xyofT3eAcGzY3DAAmuQcVMzp2BcxOz1s8ZEHfTYWOKXnwmcXqls7v/HSyCpJIIRMcrmlENhH9NSAzfpGRqhYobrkKErr90YKd51EEfsckucy1Z1tSD/MNYrVAtfRXfY3Hw4qBkA4ip+sswchWrgZYVKQYdf76bO8F9Egkxp1pdKoaeTxoy51mcvaZi+EyIRMyZwoft5P7jJvR/ydRtmm/6CxHVq4B6R8NlzH5Yd+IBlMJZIuB3oqKcfNOl1a4WebqB1v7xiAfikkao53pk77lKjXwBFp2HWyqjG4XFbYCLLYWfRJnnFvaqfA8xCY17Y7/VVedTEdpdPVmOTmGgSy/HD1fIow3LC2aevaNBuaJrfUNd/oeRaH+PExX6k5Pg6QT98fZ95y3Gl7CS8boc+rX5COv5ukAupb7u50/ChPgO6R5hPkAiQMG0gc1baxxEml7HMZgMX6d4ULZJAvVvWkuEtQfro5pYkSOIAOctZqsbQfA53QYDycMDFKDpbfZTYQZrzq6cqdEiIxEol7lP5SH9Hzcvg7rGGX+gikx5/hpUUDIbe6daI6BcXsr6WVI2lC2ti7rBXnOshtbbPbW97i8jUwjepwDlfMSQXvGcJmSFOTOe7fWGNbXWUv8611gWzQSZj4wN0T9ccOAi0YvbyUdo3jpytvCyjgXYe7NhqEI0jr+TDHxHVZFcLyMwofZHYqP5VNw5kGfmysaLUoJYYGccSTT6I0Qb1m+fkS9gcnyrRkkIs80Yuf/cHTgIKQYdMsuHpNcp3gMzaVyJkeTJ1vJYqOYq0bVgu52VOYGVOwoWyPlKXO9OwGNa0Gp7vYXSWc5w3Efv1SyigGbUL7iUGIZesVAlep0whcAU/i0zZRrwALiNenr/PsstTd0rbcgIhymWYFX0bsYUesBJy9YazlnxJn/3Hw/Jl4fSOkjAcsvGTvRpkkk1y+1yfHpAxTGkQLI1Yc+ktINXnuZ6rER34XifcUc/sZkfQ/IToNhS9iJQSCwTDVXHHh7jylHmLMP8yYTu2Z3aTls3zqS9P8blLUGjk/fXTMBWt+0f29tyEyn1mwqM9yO5TYlHk7vcguy2zCEnyW3ozFq1LVUwwr7TU6mMV/xKzkFqpL7xxOuRK6aiyRCo/2N4ZBwlJGOSwEwj5L+BgJ65OWg/rLHOFoM+tGQpBc1YZaTpzwJ1+KRHIEkRlajKTm1jcp8prVeAwC4AuVp99ggcmRcnkk0rtjA9WfHjh9pt4FcL8TyfvtYwS+XzHUfkgnDKWp3lYQ9rOUncjImGkR5EhNOLY5rzK5m3rcg8mpnHbdeZ2zMSZKEi5V720HKfb52JGsQzHU+qqUBZxe3bRvINZ7nuR5kIca78szhkewa7fPN/hkZ1HjHcvrd7NVHuD4vdjwNQd1I2/he8FxQ/KFL2Jd5TkMs/TGrs60Y+mKm/hG6yZzftjAYWtMk9xRr5v/P1f9CY4BKDJPgSfWxpu7SVqYw0A63fpu7XtP7i8mfjO3hc4FHTFZOCHq7fgFHKS4UaErN6YGCHau/igWTXxT/oxH6zPfb5sXW5v7gRVp7JzQjZ525QcCoM4x52A0Owbw0VRMPXatMz378k63Cl4pYMMX7xxA8GVO5ezJl2V2n9eJaEnFhcQUyLLanq2uxhsrBSuw2WeeZccZ1Kiaix/RQ6jZvSyDeFIiRg8I5FIlz8j530BcvBpxHIdGg9Q2EPGdPqkNY0aCNFqSXyJY4sUc8ZiNR6xdKnr2p5vIB/F9EfB/9jjK1/7hC+i1p2nMJqnaWbVPMN6sri70irgX4mqn7Hp3o5F3gpNM6i0qLYa8m+3K+1LeiAn3wkWw1aqjj7d1FVtVtTUdNd6DhqtM5+1OPrrlW7V57vCtiqQBsrSpsWiZRaYIV1evn+Uez1GZraJHz/ylp8qe7nKOVfrTNxT9yjjyigr0o/liwJLfbJCwAh6oCz9mIKq8yFQJ6j/dXQo8qicDegzVTC1/YJpIXUQH7cyQ9VJZ0v8WmEBxTaQ7VOcKkbEUdKif8Q2f7gGlzUzuj2YaON48uhvXUzOCP1zy0qBaUlel8dhoiId8e6kGD79aap2GaNh4s7+u31zzIocVmfvTZ+Uz5MJAZBsFKHG3wWaH5JsGq6rwSbv+8/tiY2PjNv6PY0r6UwSyUugXQ2ygkPdHHAGLq3iIyYR9YFaUbxyYvMdf+WGWjBIU7rd1Z+YyHh+y8gWeJp8xdjWJzuQgEq9c0ByCJvcNDThfpqUI/9qy9MHDDZscG0B0e1jcubN5/474eAe3bfgFCf397p07W7Ix/b4rvmtqZ5E/wbvtI07odsAJ3SypvSxrbM6pFfVdGKQQCVKbYCxj1kxmUOiJp+7M23TJ1MhgFS/tXANeeTYerbr8ahgptGiFRLYTnPE12PXBYl3GLsuGAGiJxBmCkek7VBv0ts4g3NnwSsOyyecets1UFd2JvMMQcbZqkuUE9ehPnAy57ilYm+2XY7JSMWDu6yL1ooyDpEpREV8NArZ3yxEFX6uc4OUpyQe1Cyl2OMUP7qIV+s1Ck++14xI6JSOtZTZoWgDqifMUkiLIMpsIWsXYOWgmws6HqL/ruXU5sXN7Svb3+6ZCGKyoWE0/6Bw/cGq2e+Ry91FhNDwOxnlB8gGtcMXwsvXEyII9Wk3EMbusLf45B4iRIDdvxg5xl2wzNp1luHLYVgww8TJmzWm+3ywEmzvUrpkj92qhJ4vC4fBDfjp+Nnw1L/NyrAizTcUHGNLNkT/1SYJ8HH+F26rhwX18+F+jbaL3CJMg5eBkgs3fqB/OxZmgSMOo6QSl1MNc0IG0Zvu0j4xfF9GLscvZ55Xn7zs+tNE/vkrOQZO16s+qdFvnw/ubL7Omy63Zsmu6/BYsw2bLMcew6bK4JOXxUdIbF3nV4RcePaJpx6TQrC+Mk/FMLmawFNcldtaSF7X7MjUFDe22L7DeFkxLyqoj5IXzVY9TvIgtFlear5KWIAX2q3c5xvPZFMl+CihhvqlAV5kCQzA3xWJCcgswbSPq3JCJPvIcm+SnxViGv2uFm84SWcd3zRjHyyDZeP7jU4togFcYjsljmR/VWsNR2cybXzAiWro3UxPX7FBlSQq4zM750d9oOqcmq3MN7mfqEmryNV+xdavduUV11cVO+8oAqewlxFdiulK+xZjTHArXxSZNztZSHT9q2LFNW5zvmEzJfdzWCTyqplhn4c8iFWORO6yhG6w4JIHAiJEJbn/5+gPn9djmhjokLV3VRpQuWkWv2a9mNVRKzZOdRHeT+HkS4NZb6fwNbp423a1ML9dmCn+J1R6e6Swv7WyC9jrz1KxQYKWYa3W1KVurTOE1D4yPh/SQS+Yp70Yyovm+QQ6qN+7yI3bC+jFFHO6HLax3V1Bj0GzYIt17flCmO57yG9LHKAn+5YIzrG8OMr4r+NVW/SaNej8hhUFScPrH27UWVnMDi1Hh9Jgcx3t1IysbsqMe8q57Wd6xLiFzZZZc/IB+8xmyLwItOUdZvqyXroYvxWzqCV44lXX7vTjij31t+yOkAcTFoUkfSA4uOVKRDuwNFiJxgnSxZSP+6qSsgfkFwiZWtN8nRWE6VAWQ5XhEzIoRL1/McAuUg7SRzMMvS5pyOiV/HoW/p0yjxECStvpCq7i29ZV0n3ljIGvu2oFdm9FLJEowV87PVjfm2jGap1HylnyafZtxU4bN9TIT7K1LarjbLU3/QL8hVwhdmuA8MdyjxnvuWh3eeB3VQc6to4Ur6Yv268ETOBmWqyPokgsjzetLqKcrDY/e6clz/Ztarq/npuZ4R7qiqSvkN/WhNRf+V6SDeOVoSSXxRev8qmzyz1sJS24QmimJ2mGaN6DyK2HJndxV3XNmn/fFExe8V3WtA6vjV7dRrc8vpest8GCYWkmNkQ6wUy2EUs33lLeA67bby8whqNvUR5FxAVx10nN2Gh9ppY2Z5F7z53KAQI4hxeRqytZYJ97Iv3zo8c6vgTfiiwXLYtP6+vxK6rW3RGhp/aFl4sgyrambnlFe5YSy2flks9PJJmeTzU4ma88lm5xKLj5/zG0/lA9j6aPIxuZW4HPJqZil+W+xjrgKXsdR8oPFgtMQEB02lh0p99OVaYBnEZfdAnrqKsz9uEhZ6bfR/fZX9tyxM3Gh6y7varuCd6QRg8h5/RKm+GdyhXsBM88QS58d1VuFjU7v6uHTK5xLU9g7t/piwzN4EjRBPesP907GoHwaDD57hPHlB3tXNdm9UVwj+RZK5bQ8UimeDVJ4Y/qxWu4poeRnKpF8kPJCU9bguDYNOxZY8SJtmks5wDwhyJKyT8fx0bV3NJ7M+WyEROtCcF96fLv0edl1etaax8U0cI8tuYZCxkf1L148gNFUxi+QekuHctDjsInFJmMkCMtFIRL2quEyfpsgVWataza97OltCi+fT8qMaBh2URfvod5UXoofF18oWPoaCp5boEuQNCcpUycdWRgPSr0pfM2O4+D16WXld5SWKZGYxeXQrZnvJmEleSqlFEDryXjyoZz0VvmVTJoEQlbf0+U87KfjAZ65gbPg5LL4Pj6HbHSgnJ6UpaZAP+edXM3XaGI0msDcvFwh+Kl+DX5JXJd3v7NG+tYljqyfT87o92WRT0YMuKSu6fV/BVZRz7rnl+rDhjMkHym/Kv8kx25z7hS4lHCOkA+V1ahun7foJm/cMkifGldYgrWvtJFJvpvfkM+b6GbB5kup5/8WdhRP0P/TGPPLxeP18/NyuRy9K7TLi68lUz0uk/DRS/vYipVjeOs/K59zW5DrtA8ba5DmOmRJ3VBrUn7Rgvwn2oJy2f125kizU+pF4UZJWZE5n66/ZiLzccxHeHATgWp2CfPqS6a7Tb0loRqLKc2KifxhXmZkr54tOnv3xcWX+XUSRM0f0NWekl/pZozXvbohc/ynK3kVJFGaXZNpHni8wACpP/BfMGi+ORBNdvM5U+2vuIgb73L+F+4xMtkC6BDTJQuYfagqk7+fkt4v1uL/H29WfPmVdLH3p0rgwu2ZYclrEyOv/qeJketaXV+wzJc6nzRXnmrPUpJJGZeSUXn6eusebp7GpuGi1IsNkiomDcnmN/oWhgTULl4QlRPqwdMlMtIlL1ckAwca3DjNX5Jr4qDPHAE1dA3+Ru7tZrO+RBrNGhlfd9lviXufy9yaXuKiTj0fXdWKtQKhxkdyJQFT73H4kr3K0oeY1+HcrjlA4Aeba6diKQqKe+c+5VJ621jfjWu+SgWIqTQ4kL+ziNr0+WR+eipfZFwio0mTcan/CRxqjhlxcMzI0Bo19zcTazWRq2ZZGqaxarCd9ZEUpsk14RnN4EI885vTL8a0ZjF+m1yMNiUVHt+VSReDBI2pI3+c1E2f0VNi/a7f1maIi5MN1p+vK5+CQKePJ4ApCUfYEcrW1igDFWLxRuMPlDGKyxGjihYnCG8sSogBPIo2HRf9Gf7iiOW0/DUj1wlhMnnuGA+dUZT9FOqNe3rTyb1z30eY1hwP7KsRacALXGs2bWBKycUqokY2GHKKt5wJNCd8JR2MTI7fh9nrFYpcJWe+iVT29Qlh0rcbcbTID1vSk6F6kggflf1+itedP3ofUhcck4eL6XNgyU4KrErnH+ftVyNPpO7/7UYu8/57I+cPXzjy1Khp0lPtZ5PLBbY6533z2ThtfuNNQrx0twicRGo1g9RVbOwjJS/f0EglsnUr6ToXXI0Vb4zvQCTqa82P9NRzbMwD/aPRca4RStd2xuVFXmjoOed6guwpkbkodUWcCb6mg9TmqSYgxU9knUoGl7pdWWed1zLMEuzSzOzEM58lkkvitdnwubfgJWDpSldakHHwc6orK7BJwrw49/mk6lb99xBfNuw9TG4uZ9XWFqJWzeLueZW7b4CE8N13P3Ctpwy7Nu9j/UvNvJ9L5ZyVXTqwLgN4nJNdxfY/ISBYHASIrDgBWpeGac9P8WwBGW9Y+ecd/hHVkIhRYsI0Eqryzzu/HB/s/9ce6m3c3dq+Hb+WRMliXo36M2Lro8SDUOf9s/ODOdjlLOJH9azTh5qv/PgvAK8G4ppbmkTg5eQMphkyykfMYecklXRV5hYOVpW/TLKJXel/+q7MzZsKVTzClenK0MqQHebkSTVpW+SPGID/jKHwETzpg8bYGDuOQmIIWKBvkcH57a3i7c19PJqLKpf4AQZ4u2p/R0ve4KATOQMIxVaVKoS2wFxSFa5XXFDFLAAv/fOyYJg35Xj4WYnUgvGlz8tydFbph8it/rCdKNHjwDTanTiKqJTLd9LOB83n6imkmi5ymsH1A/uDUzvHstxbLfRikqA2yM2PIlEW6URTuZLI4Wcb/gHtNm9Tw7tbm4lbTcHIPBTosWkHthE51UKgXFC049KrFAziujEPWVnpkqK3XnEQ/LEo7CBZyeASGboHA9gqBm4qijHsM3Gtyx+D/yuZbDmKQBePMfsvZGeegwie0VZSHUrUk8yJYBAd3OFVC+3+RY9n1zyfHb0EkWLklHYjJSJ/Z9LUr7icx6oUJTqHMh6IGU9m9JQJ7YDx/BxTqEcv95lPyH5DmgAP4MNW1WUM7/PvCO3fsfzpVcfDcW8+qKZr0zmoq0L113p4OGKN+bLT/dv0d0qg/33en1TH9Algj4/pcul49B8HbRpvqyGoVtugcqtQte1LEq05aKfsTK0ynLo/G4xP8BAgdnfd2Xgi2CRJDp1Vml8dUd91V8pf4FFLQ7RordCzh6qRqqVAGkwYqPrQKYc9AFA/2kctDaH1RqD5oNCokwmroKrfh0gMnsBGfHygf5AkoAfZLFQNsXPgiMzTvKKZBUziaOxIqMu2HO1igpOjt4S9DZ4FVNYZIO0Mub2nxSHQVyWOv/luC1WFbjnFTmU+gfzTfwQhJYNqBo8cPSYkmV1djvlUwAU0Lc/QGFgOSgR4AeNbRacDCxXfP3M2aIaaanwBy62+znCqHuiBhWfEGj3NAoLrjkHttzu4pYMaD4rff+KaKikeDpc+F3gH6PefdNXPb72c1DQJRFuDdfEIQKfyST39QIeockPnUfcfj6VU8d2S5uQhQZAAtBjE1CCLO6ecv0Ui1lelDICPNVSeetyqtbMTPTDEFcxMkdqEu+/7QHJpWa5mjcbV1n/CbrWzjTkyYNorvjEmRH72eYD+dB+7WJKu7Y+JxyP6UzV0+uhW88ejg8vhyXjQgYGHa0tj7Dn9RVrzWIWDF3VmoEdChJ4P9d4MTMDFcwucULEGfjCYG1wf72KqRIwf657YeDEo+6MUaKFJsVmejWkMNmU+2GkwoPosaI7UiDQzhTdENY5B0nWnjOw1NtWHewP9rJpBMavS56diGG7v5xrpFwQ4R5tXGo4h/xQRBjbDM7/0JnhABz1/+r1dfjGQ2SQ9Uq624HUBnzEkYG5EEjt431UjBnHy+0/8txMX0VCm5/3TGbM/yc/+6GLuWfFGvPXGI6wz1TlJOa7YwRNxM4m0RpUqA6v3Yxj560CDm2UxmI3Jv4S121YGG9mGI/K6wwnPkgMaJElqs7tL3qCLXmhzDjbRjjkt86rHJyk6XGs9DwKImYgcHCPfH5iyhEzyFcktHNKUIxzKEak1NVwbU5MwUXbCJlfU1Ior0ltio4r2q7B3tK55WLzdM+/78e4PE4th8Vp4Db5hsJ/pL9cac/qWQ7MFRK7sfqLFW8x4q/UZY0AAt3HuPOB6ct1wTUI7NNM1E/muleCxZjF0WSwGKkrxjhsFYs/O8YycU770fJysxXQXv9UMyBJlCRCHikJNTzehOT7/xjH6dFlOhyfBaijVNPD0WmY7Un8l3/nit8kVT0w4MaiC5PvV+LNWpqTD3eLMYxuaGbp5uI+67FeDXso+in2JMfEm85FiHNE7DmTwjSwHGJ4JocU2Gfm37HrCDwaCku64mnTBROpfeleHhQFWSDl994D/awuZT3Vv4fLqzniD461bH4hY7spxwR2GzkMVkKjHBrOJKk3MkNFJUjeQQUue2jkRocVuFeHpEhNuZhTTbrrQd68h9UUn4WPU3Koj7UZLiI5mfc8StbjAq3Qc4mNYwBluSkXkuZXGd4QENe8x628k8ljiExzy5lFXw2b/JrMOAIRbc2Voq0eAtK56pHjmQXGExa5m9J0nJYxciNppBlMtDRe8D9oGPOd/FCwTfDDqIyC8XEHeGhTzPmOhHkXWsyI7Wg9eD/RmkD5D3lk5r61PepWf5lZ9wX4Rwj4912K+CVZissPwtdTC4MXB6GxEj2lSIzkN6TgFtbDe18SlqTqUIgDTRsr95zLxuKeG1cHVozaxZF0AXQTxoMo8RUMQy16vXQvOGu1K3ubiOd+zja1ZEtbtOzqYU01yl46O3tEL7zFxljr3ob4137CR7/ghECe18khxVI00uoI8CiWS4Vq/zkKptHDYbAamhqxBK4haXybEnflXej4yLg7K9xys54RBCHGHXfKw5C6VmKfdOlPY6D46cDJ7Bey7Nd21ZBVHTN/Qxlz295n1ISMSbedNIlpCIvqocCI1x39E313f+q+ohsNc/xXaHna4Ie9wc/vVDt1aNQnfg6Gsta5ilanbhuvH7NlqLD7lQIkNqMBLnXTnxmNh7P2DvPBRNz37Sbrob1ejSrhw/xtpIsZRSxH319o337ga39AbhfDuA1ipD8Ugxi+wJsGUs3N2VGIVfj01nMAeQj7hophRUBkxY71xNR19PesIsGv2bwI10XLcbsaSrgG/pqKMqZ+yl4KB7CLKjx5g1GPgXZs3Al4/JEAH47N+l3rAXRuTjwfjSOPfZbBN8PdrLo8/HfATRZvNQhrbvjYQkwj2p5sSuyZI/QzjzCCkpSjNO16xtKgQG4CT1d6X+qGS8QiBTow50v/BpB2fSqgkSDHVJPi0F54yZXgDVfKywwhwjzhJo/rYXs8nU2ywCf44BDol9fpWedzeamAoAzJpcpHt2WRqZb2lJxaBqYrF8qzpptUwpyNlWczmFwNh+2JriBCdCg+oM/EJkJIrcoyy+l/Gc4zgUpsNHINGvFW8JSfSWzZSCMhbpWDe2kAFEFgrHQmNqqpx6MdtEX5bDQGacBl7C6rYPy0u0XlvzKvNCNAP/cFAQiRpCEcrV1H99WxVWqPTeZfikU7nAzypOpgC2FuaEPLMwDznCRqPJED6ylyInQBgmtBXyxiKVSQrYdnxcuul+cQMyvBAbh8u3ZxeA8U0ulmCaSIfoS8MrQMgwaRpjW17tk2tV87bOzn3YLQ5UnEM9mOTV4c9CXg9SJsdJB8RX98QYoXqnaF7e6/seKVY+E1Gyxvkf8WRC1WisV9+vLEbHY/tBvhGHWdpV+8aYxFqXSPppgIf0YhcYv6RgYIVTIOqG02DAsQX+vX7X+KQ1zXC8W1u65Fwbqj+IyM17+IwuzKfExZufFPP2x/xWFJ+rJivFM7sy1AD9R0aBqLdKjZhPH0YC5eTIqRHB9Vhf0qH5ioMkWqQW8eeeLX4rZFwppW1Qfyh2yDs/aLdBnCY1GYXF/GH3dz5B8WfcBIA/DTMmMs1fo94y9jWsOFVUtrJFGRXgLKYNvmqonJIx9s/3ZPjt7bZK+tWqhP85NAkt7Fyc57oF0YHv7YEH4BeOTBWFnTrnyaYhtEJxgQhG8INYnfn0uVIERl5z4mEmXT0JhyCYRfZwMs4DjoTPQeCpD3YHrhah3SjCOSaabrEFPe77VMvfrh+ZhRrtHTTliSlxyii/JuEPzp8E1wtEjVW8q5YyRsPk+XTN3XObm9bu+xkL4PKsnPkIZM4xbg+VGqPSAJEEivk+hBJAM/F0mX5dFD+ehkwqTrbCY50G3EuAbsutjUUocgbjzom0uufxLON8fiNGfaqeFwvt14Vi+tg1TGyoTmdh8P1hNHxyVgDNXEJ5AsxJsMnZyJIV5+w9dDPJpl7YX907wUrRblWGMARVU0eKZqbzoYa/Kyab6PRdV1lFPm3c0UQTtv25NHOXL9JNTO2TKJh1rTDZZVZvxwYZFOGnT4nsBT2Dpy4KGuj2caPNO01Sey04RqRKK+bFLgqjNUmSSknwx7S0HhEedJfpA68NHoIUZOzJYzWpKNB2pA1sVQNbcuLfvfdtXP6suwd8LU9PPlfwuYKyVrznSg0HlQdZBlGLKwI6/739Q5usawWh+SuU0Vvi/NqgArFOfYvJ5Q+alIRbOz2xsVbtVl46+VqMTFruX1EljvK0aW3OQ0AtfAdtwHUOYSXrjmGxLGXewM+aF/aTuXWSXWvIeY1fmoXoBvRyvNjQ3Nnz4KLj/CezXuO01AH26az5Im1PhqlJrcMqsvsx7N6O+xMUzE1GopSVIf6gz4SmNC+0wtWXGSqLNMVNmwi5E7PujlL8GPlgkg5L9i7kY4+6ePFA4Rm1rCnqkIc6o6AMxLVDzvVDcXarsFjjIVb+pcUI0RUnatgols2QoXcZJu1iFCNhVhEkR14QIIfdqBcE+Uz1ZjikQ/7QzBUOO36nt3rt9Ts9VstMpvPf80Aq9F8qNd1Qk8lFZD6hLwTnG5JRVMoAMrj856poHFZ0U/0C9mZUGBx/5EpQP/WKOd6acejTEi75RepHqhNvZFaphTIjEFR7KqgEkJXr33F0h+13EkVrrBG3J2hgBHNh2vhPbMe2rsUwFI3DFNz+YXGoMNR0MzwB75cgomxLa5pXLPqDHqlfkRc5wpzA1bGZWKVIUZID76YoS4aQ4fsaxQyWkT3fm2jxQ15dVUr4VButEAlkOtyQgg5c0DrMYGb54Q4WOR+qDElvmnijVgeoWWdmx5Kix0CyyO0wBVwBV/rgG9CDRQapW/JpjSN4lBbOzpvctcVTZ1l/WAKoSQX+lc3aFnpErMoXYkxM2AsGkRgJ4ZsvITSYbAWlLei6YBeo/3P0Dqk5f9YIb8jpwtbeq2j+RWWeGrXASRI6qnUr/ijWUiu3HpQSO6SWw80wf9H19G2Q1bB7oTR+i33Jqnhgt2I+vjLXei6js1Jsq9IraLwCuZpQ7YbVe8XKFWuYbfP6ppWHhzYje/GJHxlVzmEs3SsO4YzVwhrHc1LHu2FMBMyuhF5VZKSWvoqKXeNNkvAQaretZglvrcuUioczUSH1XqL88gcQJMvTRwoy1hQ1fIZMRkHIjA7Lqld9N3clPyzmOg/riIRdVN+AXNB9L8ajY7rIkow4rimIAmhG4dCLOWDZDApuWm6QC4M8rm3qUUif4eRnfiqo3nV3s8ctKtfC+RpEjWDQJ1Qj3vleb6q+G4mVKO71xlz/QoCdbnzKX1dMIlN9kA/UishdfRVNx2NqM9r9G3gOHET0IL/AKGy5L1PHA1kThH+H3vf1hXXca37fn4F6uMRQWw1tmV7JPKFINSSSBBwADlxsIJa0Ei9BTSbBl2icH77+b55qZpVa62m5Tge52G/SM2qe9WsWfM+rfsu75ZSijDT6ScphazLWlY+XxqX1qAy1uPHa82S/uM3fKOapiK/xis1lwHKPHuCCzC5OPry36FAtYtfiQi9EdFGoM2+VZ35dmnr5V5WsyjM34AI/f8Xi33kVExf6ZEI2kji+UDvJZzIZpJIWuXj5VQ7o5fYq7koG7oS/lK1D9r+SmAfND7z+S2Ga/AmcVwznmQA72+j4mmbvrFRJIf+s2wUx2qwUfj4n2OjVHgxE4hNvvHxdH4QjMQV6edfhawXK9g2MeOvQZxL57/S/ZhPDaqzTgHrJJInIjX7Ai3shFGm9lc7NU7Dr7HEvMN/HpoSvz/99AY1qjw1YxC8buo7fsbz+w3I3/kVnv/RR+MXq3jngtdon9xgQsFiZdPnyHl+LODSKGO2euvXJmRazU4aBIjRMZmHu4mB+x9aZE7Aujrr0Le0Cc1bLfLFwsdixS38a6HFvGU20MkM5sKWNzOgc2siTG5rHhTGV1E/nJQlya2ljcAOnkGNUvUUcja0htL2YL0yj/aQpl2M35ws40dRGzOMk0OkvDpk88duOqBW/Wa438EJaLfdUN9aHY9heMUW2rZ1G6VOh9uNu7g0EUdX8N0o4Lfli4y/y+nnhghEVRwJC53rlefMLfDxALBfNSnVPYo+YJ42hcvr9Pg9qCy5j7/M8KC+DCE0YlHS5Rg/C02J7G0muWl15rR70yuVLSxx0EcS6z1FqPh3pSTWTVOa0YHnkxtfmgqxfG3D3YIErWeIfue0957LZEltLaOLETQhJ0xT0+3hV6Cr3DCdHo6muQWGYLLG1cepjUgYq1ZLhJLyP+ooHBq+sl1A50EeZ8WquOUxXTQyrErBq/iTjW/HDULHPS81DB9A5F0trpSIsK8YnJxizSrwZIec8rjd2RDDzCWcDPUWjrskk3lObUknZuEcEcBq6055L/6bR9ef6r+bj6G7GJ/C0naGhLMGSmdgE0y+67OT4MXQtHKDb/37GUOoKDIP0ZMG3QywWceN/ymurbDb28VPq9vinmkVJXBvTYnKSEDI0e76ukDXYk8m8Q7ASaMnR/HSKwMizrXP5SSrUIFd2t2bJTtFSFLOaB4v6cjNzuUi/i4fDZyyR9NXk5OjmyP5IfXRyRWDE7RH4us6ewx3o+gjd22MIljuNDOn6ZljIH+sZCL1iYMyYZwSQMQnH2LvPQmWxmjW/30F8w68+L1rBNr0bitQIVxo8NZ54eIU5P9vubnjm212m5sLmqCxuUj8MvfmvpSgCgzR8Zvv7xlu78diH2/zKyOgHxroJ81uNgJKaAq151s1oiBivwNkqVx8rtVb2xvBxLrsI5FoB5/fWNUpc2QxqsnPz5cZgFY7mE6u8MBcL0PmWiy752fdm2/R3OW8DkA6/x2+4wnxj+Ytwug60zKubjXrMLg2Ax7WHuVJkREQY9deBX63eLrPPRl6+C5hh+RvNCuBuOs8uKzuw2gPXx3s4Vpt3zvIO1kUsKa2SaoFfJFV8nR5e3WnrrFRk+P5LuiNkRvne+2C/xY2BXS73CsiwBZleLUmrUvltvzoWlN86FvWNz8t0MEg+wJM5jzf3K0yJm+/bpi91Zo9f6tkK9C/GkuYTy1XQqx5Y7WErvsl3OAcdrSVF/ONRrI3hMLrqB8kOW3h8C7fzQyx3BVIsz3nRRbjCgeUglzm0K4WBqNmjea1//WcHhaCJMkovV5Vruk7vJL81agJ1zlmCDtL+QBziThNMXsY/m+WavQ+FMuPtnKEJNFy/GiUq2sTyvVHs1wtgVlBfzVqKIeTwlM2yzUsH8rlR6NcYoV9r85KzUKXB7CG/26rJRljXCrTUsFDl0gl/6NZTwNgsJL+atRQUgLROvl/s5SuOhLLE/83SnnnLchoo8wRtyQa0J8tdcTxQarIr9Ya7olg1fzPZl1OFPKfRgFjKaCI/zXLzFAbxfqrUQNSej7ww2QOEEpgH8WiaRKehDKGFMe/zRKIH4RgaJSImtTVpc1SJw5RwX4265gVLevYz5Y6JAakBn80yi27B7gI+dEsR+wAluK/ZplZSAVn8UYdc4rXhNH81VJDSE7NtMNfzRrw6mYx/muUqTmRIHIxTWqpYJdLf7SUkxCVcv5olDP6IwiILH/JJaQBlLZolomcRB3M8aOtPAYCaJSbZEakSfKrWYMCdZfsN0tzUN9Gmcqqv1eZdUupBhtkufxq1EgREnNkNE8hVSUKm14cLkNXcQnHyuVTiP36l5oUbHzKrg4k+dfx9K5svqQJg5kzvt07nlIhVvcA8BiPgFiqXhAM8XTMQKN1L2x0MV328tjlIWJxIhfksqiQoI3TDu1dJ64XzzXPYZXzV1VhnXHhTvku43xScjFN7SSpM6T8ug9STKtcP7enWCLfWrnGZeavUKb1ZUX8Ybv6rcxyc3L5k8BkOUmfPGeBAJ4Lf8J9G54iuOWTyfRyF5eDlYbH5MSRSxPRBnCvJf4ks0lKOE2ShhPQi8MF+utTpv8WQXUFS1Hrwe1ksYSVnLERn1Vjfr/gKTLLLar3Lyy/7qD4u9iMp2fDN1i4YcFyR2yjPrDucPoej1f239eQn4tIjZYS1eZM2R7P9+0Qe6RVZFBEYZAwDYXiUbJ0CYAE5sUOYylJVTLRpIEN0wes5EZA3xk8Wd98MNg5eLKLRd4dITssP29btbTwGkJDdDPZVvzNl29i6EgDeA8vcBcunnCbLWWjQuDVGaO37sLZlgOQb8Sb9NbNeghhj7GOk4lFcJW9ejU8wrs7JZ0igU9HSPyFtOHQL2LrkGHs6rzvUUkNzIeAMw69DIA9ONh+ujM4OECV5EcToQITh4gc+dbmqw74guiJMVGliSyOFDAENkDnAkpJM2bHJDnSwpZ8GtaNqBVaXOwMwvnkKtBmLC98MbobRzpnarYnjZHU2Ajiv69Hdz9b+OLrzzGWBlw3oP/9wpdfGzbV3X4ICBsycu5wjFww/H10QZS6MOAmI8nra5z9FNGCH+HeI87m2vZTXmDedImN/XZy8dpibPCVXWDGOHAldiCcKs9y+4bpfjn66rOFL0d3m9P95vNiuruXDFHLdMWHJxM830dX8iAOFVDIDk0npyP0gY/klG0e06vpOS5vGn+/PBENRFscAZUyWivPBWdQRHjkpMir0b8/XojqKJtg7sZ2qBwXtzF5qXGtBbapqhMJMkOJY8zpBJfgElF5bU1AsMivr9gusXqBIfSHAHjDa/WPx+AULhYXeYNE7HMrXpg+zlGLggKtqEA71YRg265D3DHPAJnwWQvU++VjoIS0GLEawBWA1uy7iKUc77Vc3jgztv8s3p+yPqh1SBZ6BBi1iIzDxuOwp27KY0RSOVkmLgOw6VQSpioy0gDO3B4KmgUMiauS4k7OCnZYNF5MW/eheswQGvNkDFoY7H4xWpWYzEXEijyLkwn7Z+vljlcvHrVV6fHI+kRxqtBOg8LSg8+WM2Lew3grILKXmTcAO9W4YxNGzXI6dKwtK+os0lgIBdoAsXucWhzUT4uxf6Z8DRDiGjKpJAVxbAVQQDmM8175+0JKBYiLR4ZzykiLj+XR1hX0yKXxiJnVaE5Lz0ASHsZiC0Qehaok2byuk24LizbmJx8EA14Apo70PvjVuV6YLsHEw1sGWkZolIru4AN/wncZ8KMdQF4UiRDDCPll5/T8oZcHnV0L8vh24duFhM0S7dJKvTg6a6dgTIHfpGKUgAKKqWgWb5LoFLs1UsE3D3lJ1E7MF1ro+lPCr5II1DQlifzx89XpZmGXzodb47nO2onJLPJKfQoyVhM2n2kOaqZ7tohYvhVvQazF8DCgf5fysu1tD+gzUnN4yA6XT0cSFMIIuSeDvdWDH7c2nj5hov8e3r8hQuGwZHdzdXv38dZeKJ2eDc+hBkNqYK3yYPBw9enG3sFg+/HgyWBndePg/k97A1KEX3zON4+5x3G9QH1kc5Tx9PUU2TUxe6JQe3xcL2Uf+28mJ3gZ85vzQaSLScYoz4/+Zq6guAbgmFxQLQG7cp1n4smw77+HxmiR8yrmwg/EkEdbzLuABwXoQ76B6YTSZG8i7fjUyFey3OmL9NYfncP8UWQ7oMg6doooqZgVW+qMWneosX2Y4tEV7iECpp2CDtJl0J4Tf4IialnkZ/WQh8Pz4SF4oRtPhXng30JyGrJypjLvpNiVaiHFqAjZDH6HVAnyVslxF4Peso9hF6mSsW/vkIobXSJoy/g0fH+FFwKYSXLO2ydV5oUPZCnHZ/UOXMAW+gIb8MGqybMap2WqNpFCZOgE6p0Bm/oixlG5MfqFF9T6vKCceOuYekF0VqwNqErnr92W60ZfVc5WrSyX300riqlOQHAAx6KnNOgiliRmUOGL1cLsy2oyfRG/hL0D3TfwI1o/YgINKrfnut0kt6v9A4pO511vZXXNU0U5S03sPsVTOtqDOHSLOtG6ayvn0SrTwqDhMoiXoFvJRCp/9ceiU8xVr0kafPJBeqMatkCr0BXgwSFaDYHVnwyPRpgFuoDfgCQjeSipz5khCxsr+QiORn+lAsysKjxx6aw20MDkZlx8MRFOL8mPtncGD9f/Rtx9ePT6D9M7L4UT648ny4bCN1bvDzZo1UFOh6uWhL/a7Fo+iDUoUuSfQ+ZLPU8uTh+lCl4g2EjmUv4tBWTzTiZD2JnmQv8mFTQdfCwOi7+jpVJRNyBW1C9SyAMAeBXz109STDpvS0nu8wkoRhwlpErQwIDGmzB9vKhPPccODULIklLcODXaDsdKAp4Gs3mI9FEGuRi9GU8x6XIt+i3OglIsGefPkxcAgdc4sIV1RmMV0RfCUMq+k20TRlkckT0xzU+rTzaQ30aF4+Cd34NneDE6gf50+EZzGyXWlVByH3lr82T45c6L93EuSIaD6JZnzJlDYSVgHxbxGEcSsNM8wP+YAsNrfl/Js8MbosNYs71JuWz5eOdyYjtjdTa9p/bKd9JIz12gtrq5ubW3ure+tWlwivN7PJwifWbuAJ/uABO9KgCuruTfc83ZG2QuMiW8yScFuFdDOj4EcOOHcmvBr9By1FKB1RsNDPG6YB/SATS2RhcGSCnhm71P73DS5bjYD4ym76sep14jnQllIHIJLtFhZkUJjMLmTCcuJ4DgUrFPce+FPZ3azeQJ+1EpUMoRE/8KkAiCFcX69O4uLySPXko4Y6MpUgGNF1h2DVQlJbKu4REkPS115LvC1/mh7nUsxsc7uke5l73J65Hez9gHFoHPChMjmgtPW0azklir0Zt9D/2BYFcEYOjRKobPij4FNtYuJmc4hlhRCwzkgODXz45G72IFfpTSk9ERVJixSL9oU0kyWbSTLwluyATb8AolVG4BRHT42w6bU4hMwSACLxCKNiBCqNBAMYZ/izhgutGYp5fECfu33cbEU21bgSh3CH56nTcEHVbgt7AvL508nPffPzMIFEsEtuQebkMbSNBNTcFzca+lh3K773zyQYpIBbC5YxZvrjyWNDR2C7gBlPpfrR4JKSsgvtNOcCPnbx+ba5L+8OH6zuc2MT5wT6TAu+YX2MRAG+Xr4hdt9icQNyjgqjJtTFqTLIfPKVApNmTNrTndjO4zZa11M1GdiWMJA9Sg9sNHI2stnGjonFPjuurOK+q+q1pcSitngVOi/ZgW6cZyu+SYfD+4WXGwCTRLL6UCrMKEJiS96QASmQnQ+kbQNWg9EToY+aidRKIec/L+OCHtBdfiWIjVsiedHkFBmCNIEAgE/A3hJf5yIOCXHMa0dw+h0bH4fS24fkb7Qfl1jxtwcVmAiJBZh6OnFwxMIvfGvvgQYZ+fv7q8PL+3DHNLpSAyYVFkwrYOFLLtj+t+o9F1f/rm8HmcVHHu1KgaHndkkLdfOklWBvJmaSXpXvbbYyKNj8ei+NZieebVrtHIRIlkpYUvIZA7z6xyx3dw7XJOmutY9EC2Pz4YAg4IHV++jwwCJZ/TU1qseHp3cHZ0Dg9O5lZIy03pGzgPTOISUo3TFXThlQnnzTNs2z6alMkWKLMj2nd0VN43cIhy47umIOXrggMdq4YTLSAjQ691uuOPUIHe0U056PWn6eEJcCovfdsORea+uREdAIKM25koad0YqRAvbgN+QEgdIcSAuIfF04HZkx0Nclgpw81NUO5tm2YjNO6JOxDZO1yHajvu2XPwZPVvB7t7W9BRbq6KSO8rwF6t6wUjgTfdGMgHT3eE9D7YHaxtbT6gbO9LtFEd8Obgr6oA/ooaRmEn2XYDiKLTYsEoRanYqSZ+fQXUeobgS1CvqWhaj4Im+ETgwoIXerPcgsGh0x+l+qahalYiwC52+K7joEB/hBJ5byED5wQK6wiIfqNa174DCCVzPPQSlNqiHrIQvIHOL9QZTx/DsvL++1XwfpC8lC5kUmOChK+AKw2aBfhSFrMH/dMQ9O7nanTpyoy/QmAMzcSrMewPhtYljhaeZyPJ0ImJaoLZPkTVZgMt9B5tcfH4wf6COllqOJwxSMJ/nqRRe6pGGB6qeUtWHcDn+9AkqSkI68X7LVUdaCN16yyUhDP3wKXg0nWO4qEftfnZHu7XovmLSgpxcDZJfWdGqXbNry4huJDZqD7CDC9UEeKgErUhNn/vjXoG76TNwCKqMNoWl9RjxRJVgWD9Ru1nhi+xWYMUjdGcL2DntGhNddnydvpiOnaF4uCRFipkQ1sL0S0UMFbL536d4nn5LZc/Kx20aQFLBfvbESDI89gG+GO6XOE3J4DgLNugAYEyw/SKPBm/fAVHCCIMUWQnYKMpLncxacvT7rLPs/vJkieqYhI28p2C27ToXDEdjEYmmb49uZNrAX35QwBfsZTVkQdJWR/WICMku8qLA56eJFn/uQ00W39doYwfmlhWDAZguhG8RPKyVAm2iKVgcK4FIiiYZlN0JJ12TB0Cpd4OajurP3xJYw2P86C6Ir/XF5A4oX2x267vF0gs9emHqH2RwLKoVyNJAWKl87Ro5jVWgDW1chuouim52lukPTULAztWMchgOszS/sKGi8rOFC+DyNDU5ILD+0xt7lVbEDwbzJieq29Qy0fXjVY8VYwtO5/QU/W6ibK+J4cL9J8O14ZxxkIvt4vjSbrruyldP7hC0lUsIxuzNcCP7IfUBZkIdpekmqd8sJBd+gjlalQcwuxyKC8c2bUftUZGmd4EJLE9r/kXqeCIlQoc6g1TJX8O+1ZCbXDHK6kvZLh8yT+h/VKmroGZGDWpZbvkakbFcccDVvpct93eChHp2oGC8L/a8rTf4Q2GdoLBEgwYp69CGiJFNvrv7KdOTSOgxQ57jtthuznnM9dYkVXO2nb/UFggOODrzS7P+9+Gf85Zm4tvEulYwu+KrdEvRBPeIrZwoG5viquQIlTooOJVFSbLjS0uXPftqPYkt/ThRGlVtCi2ioYp7aaHBG0nldy/CN9pMSD2+2/7l5P13S040IjzvDCkYL8We3/HtvY+//zzvztgtR8Dp5qOwe+CL5N531Tzlg4IW0GxHOR4QUhndivGWlYrzRFueA7sst6atuuJy14hM3bsK7cr0niUjHLntqSsO8lgpsEfTSbnbWbjhxfvzy8nTdNx/c7tbDERb1afYSPuM+AzdPbSTcZr4/MDsW9CvwcHl5PB7hP4hEn/XiJkcW12TrFM96JuWBMbN8ezqizscUivyRenuyoWXO6UTANA15gDvlWbKlUvT1rs7k9kH6PNyt76k8HW0z3lX7+AzWuUeZLRSMpsFZYhDsslRDP0cipkGsE0x2fKhCvbb75ZkpaiXOeNbO5q/29ff/7HtdzvYhijfzF8C3pHJrJtHQW7i3pULFArUx6R74hOoZy8CxMgKKA1oqrURCon0xRAWGUZBJjkGVdP4KnpKfPN4v6ekKfKJMih5bbTORrDXtwYxXK6CLcVdx4D8P4FOSOMGIxbgGhx5A+HUz003p0gVsHVBSTcr2C6g3uEUEcTOgAcDtP4YljeAgYkeqz3LPwDF6j+F+gUmAoqgin17os9XbYiyWC3Z4z+Ih0xyekT+1B8FGjC7HNJGY7ZvQXeS4hpM+1aPMIyaHSaXnk+cctrg529fz3dXL2/MTjY2zr4cbCz/vCnZXV9V0OyQ0CFvFW4Tm1O9hLsJjhnRsu1woOTCgLsdJ8qa3jM4x4OIziZQlEV1zhmsbRfhFA6zeIaxohFj71HDLVAIcXwCgcGOgDhqqYLtw+H4S7c7vdCoxwJumFGZ0vh/IPnhXi75Gm/xOTOJmDdpm9BmxXT4ybpX5DvTXEpOF8BLqdb2oQIKUTnBwiBJ2B8zi6hu+K33r2F+1fHx2j+AtZPG/JtkTBop1EJI3JYjQS+BrmWPDXBMX67k7aCs1xgmmAJhK7Yhe4rir0X/2wIQF5CtkhpGOU22thb8X9SA3INFuUm2Rzh8g/9AKD7DC4cEVw1rPsrEEVlVDmv3Ye1J/PiDRk1QOqp9kZaaPQ0/bokNeUwUJUXJEN97AtoIAUHC/abM6+NWNuL6A1qGdMopk71w5pBA1ArzyudIxYIiNQ5wuDucuJEU/RjdiApSC6fhYptfG46cT8FeNJC7Dl5LxAsQlKwBubXpL5RoP8T4hJnDhj4Pl8CwZQ+26Cpy8Y2Up4sQKhUTSmvh6n6dPRnWIIvXkJYaxKHhuuRmJpJVasW/Y+Kmpm5j7anTmiIUDyZJ60+Ghzsrv9dbEbZyQbUb/evDl/DqoFvzFfEHPyG0OblB6sEPy5YndC5IlRMH13YvDM6vpqK4KHbQS2Kn4kXkm1/uzfdDFcxwSp03j4yXt/tWLjyQuQdPAVUYPZXMkXKWUECS7msSXgoPAMCo+05veWkWsPrDa8TqFdAb+6rkJFrOVlT+RGmHEeHX3r+K7uqDI88rS1QwwVD8BKciiftHCiHgWco704Huy+tDCkYhKSKZqV/goPz3r2MkeF0OxEezhDoQm97a3dPIvQ8GuwBuFtmVIjCXwGliq8gttGckETAJwmySES4fZOYa8ibND2cnLtFg3JlE2KBqc6vXLC9J63stUy7nCaibJD+xuy/6LlnqvlaaEdNNlvU4C3FBtHJEF5rFJs8q1ncpFXZciJF0DYajIM7Qksn2sLhdUcsmWPgr+eme4x7035ycY/MYupmD7kUtlpHi74EEcBKwcCsXSYJYFOi3ATvp/bMPf1gowCDZSQeUgFJxAGZeBHFjP31MVE6uMETilukhrlel2IQ7Vg7QCBpUXTq7+HhIWgMoKh1PPPauqDrpHsPqRL200OAYgk+kiYeXVzKry2dPsOURcEoa2k6OWQ/X+yRmrNCiJ1l4cQOKm+iZgx0AYBAN9Nmh1AyOpTI8WnHi4fgjCTgC0ASYgyFqC0zPCN6T89fXoC8ofeTXc8v+1+7181LkIlyV09FRobSaau0q5YpGRwo3S+owXcgAE7AcS2edQZXgm1mYhmp54RbN36MXSPamNjPzWrmkuQmcxD8XuLFjk7HKXeVBijRTngvSNQaUg1nTMvje9GTRi9E3tV5Jlxc+Q/KgQlOtf92RbJTs2HkuMJ0IukkFrI3w6fBmUu4zEX9+RrZSEVebUCN14BGbKrmhCkk9gWQzLcAUEwQxnMHThSWmXTVM31JvxprCtvnIKcU5tQOKd8327L0NzZGEBP+v15+8yWMHXR5n3yQ3aTNzQq+kZnZ2dgFQXv4CmZpQ+RkVkC+piFOrxdD9AZ2wfipf4pADOPcRwdKQPIMRHjszIrm7Ufi9/NkMLT8X6AB8TDlrpUMlre3sM5JYojK/0BAITfHYWcs4Ifu19eLPshRZ2+rqGesXtlMqPruI5hOor00fKp9V4peZv3l558T41svlPxWXorx7WQnstMr0AsAMaWGlOEKe7gSrKQ2J2JIN02B5CKznSz5p1eC9nFAYNzknvGs9mUYGQXWiDqIj8FXKSoQW7C28rXaTLwBq6VfM6pzNXU+RMXOWToDMDzYpBTgvm0j4TX5NfYRbjS3vFPSt1ELELnvLurY6xod4vfFVi9kt7+01kPazObBfvX5Xd4XezhgFAPXN6XthMdwmu7MjbDtGigqwv5AhL0g4YnZhPo+s40Wz04hhxg0APQQWGAYIHmkMrF+J5EoFIuQlnwF+nIz1yYXiPqitv1HI1D6KpyWHhAmS4lNC3CDmencqcfATEnnV7rZfBkKSbTzUkEe3xrG5IYoJuIu8l/AbNb4z1v3DwabP5beIL3tna0f13chUIcftdgOSYz/ZLBV1aBd0e726prWgmKrKt/eeqDtOZ2q6dYDbUWqdCCRhrBFCGxHVHwFy2DuULI1dkeLooudgf5M3UDfrSAhjsDgs4CDpmNcbDGRB85nKUzzXr5aeM7dPLw8YdV37587mXs+hilYNczq9voB8HMvGTOt7kEON9hc3dzbPdja3PiJDjdmOG1+NjuD//N0sBuK3UDNygd/W987eLT64+Dg6TZtrCyWyOba48HaXwYP3POB7p3cUocTAJ9+s+fLHMephBQHdbR5cTUFEu9FUwy0svALZoehRgwqfQ3N54O51bW1raebe1zUMv6mlgLeUOKZEGvD58hs60AG02fGVv4XuOg7+78m1rNgCpBps/fmC6qi1KAWpr/T3jMux638vdxG8kIz2s+l8sGKtwmOXkQHCPtMhRMEl2eXP4qprxj/hoqpWC2B1SJam24KGHtNeQysIN+PVOqffLJAZUBaJwgryUp4iafLNmsrAR9hdR8MR6fUcdU1j+R7rie+A/u9F3yPrAouuBWKuo7FhxPEpRqfCWrqw26QZ6OVRaWG6g7ZCPHxYnwEefzMUDZyjNEA7z8m4kh72C3lCBbFGUt9jKxDqV7qmRkOoDI2bDAJLrdNMoncKPuEll0L06zVprCz4cKqKA0QPIqF5/MV0ZruWq3vaezNV/LpzvqaO99Bhmt9+APumqmok8Yz40NK5xC2YskaUq+M58LZFT5xRBtTvmbAm324F8FFjshCmHGcHXA0TOEnIF7VxwmEXiEi+D1paRtbdcAWsKLS+seFKo1jbIxnKtLG5gYgfwhnJL8sb833IMB8F5I8gU5MRE69b/VnJgGbEoaw8+1kOKQLcaK2FKHp5ReJbNLY47Mrnj/Huw6pg7rkGM3z8RYWTFSY73RiqrGRZUmBK95JlenY6vGcraxKRrk5XEOQ1yJn6QB12zOXo4ipGHtoMRF5HrAEuS/ed4Kb+NWyt2uBp2Dxokbhs03XglSxMEcU3eIdfe7B5oBXVcFC9pSEEQ12V5xBDcyHwD8l/EpT2yyl3Doua29FensyPMNELr6PFtm/AzAejr6nGtSMRiIeUbFFb3t1b+1x2lVPSUX+gQMoWOEu0BO5YtxkindgpXv46tP3w9MTShfjTqxJnFBdsfeL22E2H2Lri1MjK1zbYJC4vQJJe5YtMd1QpW1HAsT4op5mQLG6lc2LSDoCpi0lCjNgsNyvwtPbdL6dGwYLi5cj2zDjeosNeyCZf7lh2AAAETCebZuGyARRqkwdGQNziKUohcMXG+U5rmWKMvfKQMYmfIWbCqbvM4Smx4mAIBlPjsyipYQ2ZcY1TAkAXpazPcHCSOPdBzdDRxPRjzEkqyegEemAjNE2gjObM/b6wWBjsAfqvGuzO/ZPHVENthAR4uJKU5C9uIKbH16Lk5PsXm3CJpBrNB74JTuF8BcX74kmWkMf+c45z3k+NiDH8s5lB4UGsmKuEwUDTifmNeuYV5Zn6Ilvqc6Utdrm2X42LtO88TRMLmlzBFVrQsq0SYoy8Coty35iFKSA0r2BEmVFf36/egJMYeKk+hSjQNXlfiViwpNf7XC1I8m3Kj1PUaqTADkehPAC+xznmQTi0hEpuVeWudBjc3K43zMeqhm4gTEU3AE0vVrW4wyb69KOPJOajReL+JVV7FlLYSP4vBHdTmGTYIELzCpilUhc2pwO4QQmXk5RDFAZldsDYlMuj+3mTciPFkCngS09GIVui3YjZJO8+0sdcvSVfmlwuJ9PFhAPyf/whIbY4YxjbRWpQGXBEFziHEXeSlIGhE++v3SZklQdzzXehbBVkKbWdEMcAeieFhtM9ZBnpv3i4rNDfJYLgf+nPXqi5XqQ0MoM+VXXUnae5dW6XRYrxA+/mpfLfcUm5Pe4f6X5tojPxcQjCnTlRqHKmYafrq07/215NDU8UO2kqclOWbATRRPYA4GbDvFzLVyOEMWFNmTNcg3LNYpurl52u0gaVW+SP88WNlNelxUFTltSBSDyf/kSCFZIffogFFocYSQqOHD6ZZKbaqDaLLmL/sHp/ArjtX2TvvVV4gSZsEDBX57eH+xs4u3dhT3rzo/ra4ODx8D+6o1r97elzvbWDupQFqjxyy4mpFbASr3hlHir0XuSgAvEKXI1kXtxAADrpEmoDQ+PJYzg0UN4m+0C9SzR8MoEQtfLFgQBBtOXx3/oGRvkY8oGKvypLR2dgt1J2ewWNyVCOHzW4UWc8hIe4vH9qGkcDhEyHyEgfB7aTbFGnlMZniodqdsL+RNpRxsOzxKdBP1EUktIeEQVWX+3cFc1EZY4pU7sGaqqdPurVHnFQjU6Xrx8KDRe7iMxeg1NQYDfoCxQ7YGIs+lumxQGNlrQF3SpCRqzvcvZLreK0swwUbeNtXBLIFn4139fTS6HVujxJ7Mop1Nr/JwOEBqkRwVSjMfmka6EsTkCbbxw2wO13RbR6PDoyOIVTPsa9FpcgBrLiFxrkn6FwfWZxgNbRMKB/1d6tQGZeLp3kNuBzKzoio5syMZwolKJX74Mbq3denNXM3CtQm+aB6eRZl3qhLTs3Hc5nT82pvNHvAMm6rsXVTxL+rYUapomiw5BEYgjmRvZfcb0xl6QnhETtPns2tdWNzZ2D9Y3Dx5urD96TDmzRZsOeK9Z5w9aZ0376vQ0zvg4MVpmxJW+F69u4VE8PJvHsEWdHICZsBc3VhcijuqrZM1lioI2AeT4bANTsJp9eS+qjXAzSTfo5Fhih5a6r1cbKTp4h/qcsiA/ymCrudnjcc7E8xwpI5/ciEilMWbocuZ8mrIT24Jenl/5IN6wH5grDClF9WNYUoi+SEKmLZjedePzGWfRm97FBL6El1hjZG+c3Q+lhVHkb8dH1DQm83aLHWKu5pWs1Bw8MhSKW5TVZADKEC9UnT4878vSogxUxDWWDmi6ZFNR6Wyx1+o40ua+nfxwHcIlErQFLXFkWlbgXENUk8IuXY9lhgFMR3j7aABDm7mZU4pFXLcWmXK+EdS1CDJbGvq2amWnd5dpdwMkiogOpV52+Hb6VYtjDj+LVw6rguGA+mZ8uos+BABKvUvoqW/RMKymoDao+c5AY588VrK8ci2FD5V+lzyO2f4muD0k/vy9RQxy9FRJ460jE8erlaclmkIEbhyYfoK59MYEZMeaeBOnCi03mXs2OkrzhvcdEuIs9r7t2RAG3RruQ9kSBLrQaQbwx4U1ZcDPZ/nBS/uSbLfjtuw7pywMCcM/klEVQ18AYtXSJ+bd5wzd3kvcUuaSeeVNVnpLItbwQRoTLbxdiv1IeAE5YTS5NSg5uslA0CWumwIzpeTLQ34bHMlzn2qu1IAGe/gu0FoCESxzDrhJ1KyK7XRK4paQJ1XEPZFe5ISxfwY5kQDwq/Pu9KS6MVNJY1RfGHxN9+VvpycDkCBo3/nIN8OFdITxgBHPyRGk3cGPQa3HkgrJn2gIWLr1gtZLCoglH8zpAb9sdNBX2kWiyjAKYrbM0y+jud7Q64rMuglXwqVg06K1vzuj6MoJKHlXF+G0InvhggaeHn1H8huD41DXAECKunpBPj2ZinhT8ntDLqEIU1vDQYFjXQ7FB6UtgG5hQazzYHzcamZ5++D8gA7htb145wu6zdlGiXOJt48VmwXC/abpIUMEHgadX46uoU0nRqqlygYduTFlnRJrDTZEufVinKK0+VRTUElv0eFC+rFYHTwkyb0EcwHwxQyCwLkZtXiT/0X6KGO71xJg5AsgAH4DPkrbhd9Mp2vNAzMMhZmBpacSlBFz8syW2P96Vzzq13eOsn/45IMhUu0oOR4v7//uux96t58tI/QKc49Dao67o/j+d//7kw/pE6Y7vKCvzurlIrjRb58vXX+XBFU/lCHAsLsJTgTt+lILF84ELoqONfRZnHGjQjGiyMbasBkIAX8FYljg6V1DroB8odlbUfrhkAg1C3H5jiQpfSE5smBuKFdH66noq+VxNw02hT0IBs4qRVwzfWJK57PUGcRH1iWaap+Fb9pMU1IgclqS2nzzmJn8KJ83n0vrZoQ501RX5kthAiRH5DZ371I0pzbqlGNC0NMm3xsa+0/ZO68YmHixx2sV/YFgxvzjE0ZxauFiKgI629XZ7qb3FuBezN0Ql9U6Ypu4fNVCpjJmXpLRiBW+oW+RMSmSx6PRe6IyGwJvl9SmjeGmWBB/nozuHE0OIUAxvjtffcg0Dt/Dt24HdRZZsQQ+iMhEOQ1LRyi992B/JkHfAYWneCOLL5DH4O1epU/bA0SZ9Q9bDNLxAs/I03NGNJymCuqQixHz8WelmQCBRkIDoNoklESlz8QjzfDN0e8155brbWD5Wqmeb4RaMVfj+2M0sDlf5Nks5diXKSuyYsZgbxwy3Bcy0PUH92SZcBVROYpHPJWP0JqSqWFEwN4D+y1KisGZ/tY2kHxifMrcZao/CIL/sLBKDWHYtWu0zH9qU6SaHquZKuSq1SGJ74odk8juPsAUja54jcNkwAn/jBDEJnJf5cGu088SKQEvR0/AgY755OlZw+659eDTOPJpHYnaxja/DkBx8S3pQeRcnBJYJUagAiwZfu6l6JuRv0Oi2k+VrdAQ9zlI8ZPhOziwp2gS0g5ZNPM3Lgya09wRLOq0EzGys6InpquN4+q32IGiv7KWoUTWwsngqS8qMeUhZGhWCZFvgU9y5mOgGzytclX9apqOYHz8ZAx3kDO8rpcTxtMTGV/xkux/Ru/1y8khA8Q+xjtAzuoz2GrLAw2vJTq+kzFa/sfiyr1FEdqvLN37efnn5cX9fyw/+3RpaeXn5ZXF/u+XPlnGREeHi5eTyAYouMPGU8GPjwh61Us8YLp97Ldf5cfoXVAjX/odaT868kppMYBxysmdaHGo2xkdAQoP8UAQR9y0JB3M23A8RgfW/WnoBXgIjIZLLzPDjMIsUH8q7xp/4umSvvTvOrS/TDG1BnrynwKQBcI1VQW75r2F6PoYEb3JjScotyppSMCJ/5T+AkzQi75cjVHAHbTdKvMjI5iF/G+YrdRb6BWiWZq6wZXdyXfnxpXFbaSHF62yyq2zPqNJbwYoatB0lWBC+5WIVS6cGEOaCPEO56OyCZ9oKBBZZ9iaywkfWVWdy6HLWRYnmfXSPA1qkL3f3trWzq4aM1t4GkbJWeBXHoTeZbl+QJneZsNPvtmwbFTM8xQZpHG+AEnQXPE6m5VbMw0GKQa4gZGxYBQO43iV70qUrrEKP4i/T2Y8Dfq0b3HRZTeosp+EMjBSlY/Xz8lNKBsdfcizupb8kdIynDpsF30uODxstR5ewuA6pv6NkNDCC83SIhT0TJX0ysjyB1YFcd1IB2E7mtR23NLK3zcT8ql9B73uoG+OLlEjWLkhiV9Oe/WgFTQnHHXiif5Iu1eHr9Q1/jv6IhW8WFD6tHXMg3av43ueaEu1PM9BYgftoVs4mMFA0iMaLas1k7q28IkREBYdHbxE1Q+biQtNleb6uaQgqo4NLHnzyHSjE/Dr0XQeMOqJHznMEklEJbu23Itvfr5YN3RpxrDCXWlc8/JOxlCJN3VVzEflAg0bWnN4Yl5HetwyzE46CgvcytR0ahhkDh628wjOidOVSBnMWLLQ24UEBy+O2B2d9jHuF0zx2ZL/FUoCLmnZU4C5mO7pWQi71y59o46QyCKI3/ST5RnWKL2lkOr1iOmopDS/R/InnLgV54qWLL8ZFW7Z18pRNaZfaBvlv82DVf/gXdK8a82xJARA91hW7j01B6WRc1ffEKHesAgFD6b9d4649CTXWgQAHaO9M91Mp5J37RzTqR2kL/X5Mc3HTL1lcbReW/6PNqFPkTCB6c4hRqMLATYi2CZMh4Bm58UBohJQKBliK31QGgknDV2bpJTqALr444YbbdFqBZeVktnwcYZzRscIbJGN4d2DoTSIXQWtJQEVJO2Q+jC5OTrW+np0LnF5HBEyVrX7HlOJ3oclDCwOxF0GAg/1Z5RcBTlHNgM6q79MgpP65cetusd/aK469wbm7rLJqc6gtjpN3bfvbKnW1nt4g698mIZed1AvXe2rHc+xPwBUvyD2h0X98OHY5CZIMyQQm9RgAMtnPs4wF8nsA4CFhCGCw+pzEOCC4UTkqkgm6+JOeO3yIbxhiqKu0QbgpWPDaqL5smJwRs5Kyd5Ahx1rrHCYIPn+Rrt3ef27lRiCF2ROiuP9eKVZCVGMkbKiwhafG4FdEVLVN5FRQmFi5kDUxIgZeVThFnR8IS35U1WVOhX+rU8TFJX849mSaSrFAgLvLOXWEiL9MWO0/oIpPEuCInDbOoRka0x96qSC4YUn561srVnNtbf1lmr1aNisK42+2v5q2xvjCUdZW7ZBuajuuK+5UqEDLT+Xbzp1ZuLBRLfb14XmCSHzhJ13tVsRvpavibSruM3OPLOI/ssZAMIxjNV3f/oZ6WZbbAp8l5Z8hqo4YhyWlK4VpE1lxYDELtJV8OHPLIB3lBmsjoOxikH4zVBeQmf5xnhaR/1TNsXiftHM3D/7yNo8HyD/0nUEoiF1LXttO2nMobPigft8AbepRSADkPQa2j6wxzzv/VwGuQgMSHju6EpOpuK4Jxdu6JbBoxGGTBtG3Vd5lK0HmWDXOgkWHZWJR4xYVvGTdjAt3KSVRFsyEAKGCIw8M2Rh8uRklMYzNxO1whQtHzrkvxheLjtRiaMV7VRPydBDRmSOw+xqL5XRglyj4ZS84NTgcuK5Knh+ProMZOY/eTgRMuIPk9LgwhVxsCRomK3VJgNaEUidgqg2/q6tQaFtkMQMNAeDssik9ELAqr1gZaU3xcIIH05uJwTK+NBOF0JEWLhmmqOJs/jedTB/0+6CxZoYkQlQw3Asoeu+0oO5dhnq6daijQRuvuqRn4o1Ng3dzZMuI5FYP/P9Wq3MMNEa6FP0aOAh08SFuU/T0rQIzNuAz3Goa5gJ4b/oxrInKR6E9PLQX0bYUqfW5smi5yFU9L0Skbbsvgp6q00Xmr2564l+d08JGSjQs/XhayyBf+/wM23cdvQeE41O3JJRSiqv9NV51/g9XOIU1iupH2VmgAQE+dLGK7wNEpxyBErfYlWSafAaYO9fYMXffAULqhy0kkK7MzATLUegJHa9KZXQyzdFqfnI8HIzJOORbIeEeZQLPQffnTcorsmlVLL2Ved4LY5qtUExiE9ckxLlHXA11xqMEciMfAlOIKk7eoe9aGFsmsQ9kavP4qPExJf9G2FcjVHG2NQYJD8hjjFfid6j0eWaJibbGL7H5WNgB2hZ3oxHb4vva5rHswdgE1Ppjae7e4Mde2i0P06v6u0xtgDe/uw0F6nKsvwGHdUJ4uFa7/DGGOwyzsc+Jg1ZdwrhKQrM+IHhO/Uj+tJv+ZPH+Cz/KppQKlLUF4NnydQ57f0vmw7W9gBRWx4gD7s5hT49xyWEw0JY6j3bVfa0Q8ffcidisbgFVKW2oSwuSnZfj88f4GbQwQ18WKi2McRT+ArqKWSc3oL1oWk992UZTP4ISFSvKd1O0TiqdzeUi+Jj6QwIRe8aEsUa/ji8GFNjzO6wS+VHjfiRKZqrS24G8llYypOCfLmcQMos6IuPCQbwSkk/gKCBSIK6dayg7PEojFowatJ6EdvcHjf3vQadWaIPQlFI1CEUrTZfCZI8ynCJ8luKRTtDhaK9/pV2RydYJH9xgkG/9Y8mJcVg6LG8iAGO9q0d5/WMWErPKF7mI3l1yh7ifZ19jXI/EvOn7kiBsayG9TTGs2lGD0xdH0HYXq/GHO170SCI45sNgBeLyjR4heLfKloHOIbigzqzNDsL4GGdmjl7XdNy+0Su4uoS8k1EbcfjxQewJFkr3WwlYVbUy4B3NTfsEYWb4JfouawdtKhEkiXy1i3zsWLwrRnaK1x+EFqnbXG9QInQFuWmZAieQKJZtyXDRDN/BJvNk0DC5y0xixBYgZFgUnhnGE0pWz87dtD2YPPB+uajg9WHwIMh0+DXFoRoZ7D7+ODJ4MnWjiBrS33DQFhtMmkiJDA/GKmrhkitYcSVfQYEW9KJVsO+MVYf2XeOrmvYAkwQg0mvFJ+iJiO3vZwwF5aEgKWbFylANddCIHkQyywWFxJJfjGcIvukIE5mj8VGNbu5dcvHa60ScDTZNukuVaykvdDxiA0h2NPLIQSNBQ7XUTT/qRULjyf3CfyFflOmMgfhRGJJK+nryjiouOfrV5tsNYVnyu4F+Qi9723SdkxRXGZAJCXy2NlkISsrzRcowwAfo/YY6WToU0x/ybhcr2nEjR5W4oqTUA6gZRpQfaNuidCEf4e7b1BdvG3ef+hJ166EJKcTrW/F7U+/Ju0t/1SJiCRubgU7PY+PWMCM6SeYJDdYAmXewdyFpYAuy4MUK3WHNwyGdEV/srSOvqQM+nyk3Jln9tEF0VJcqwui7xThUqPe5374jTa9dh/p6WoVPFmVeLhX3yynuNpVavfFvWB8aR87l1z34y3xLtUglUaY8+H7tcer65u7B6t7iBe4xkStX5rP44P11Y0yd03KvfpoB2EXY55W/by5tUePcKn7DetWQhcbuZRewcYam/5LZVY57xiugTyiIHOJYC8v8KdHPVGMqzp/Rbk4t4TZWZpQE/+MBpnHE9rK5YSifuxBA2UkaeFPICHBjKs16gDquNL7MwRUAH3RiO3OhObvtxD+KImpjIKso4gz+Q13q6e/hEKwQZGqw0gwrZRt7mMPYzC70AoiIobWIu+fKFMlLISclKCsDDzA6bYJPVHeLI2R4F0mpSMupbxtdnQq8za6iSZ1bQobmySO0ESBNiS9PeEREqKsW3jZrtmWfn5tC15KAdayp56I1Or555fNVlDghjTFPDVH53WOmTCTKexNZQLJP5USCyb5AJ8i/LRo2HLduOxqNQwCdEE3fp9wuB46ZWuQv8/uTu8SOiwDgMc8fHrZ0hQVC8/qVW9kmKRfUZ0hL1vMIJrvqDupNn1Rv8zOqCWeCygEvMWlviINoTToOxbRSSRZ8cpvNRMTClUFL4omrNB0aubdeCFKX8nLws5Mk0Lbf6Xm8COaR2FzuaMwt07qFO3C1Sn6l8VpaOpTWoTdnZjkF/OiZDzVubvu8iYelN9mNoIeJoXC+oVCWo3sZeuR4LvFg8XHgfal3Txj8BKWzzMnHFjLj56pBW2zwFqdM67kdN3cc8u41mmXIFljDmZRsiMU+btl3BQ391cbOveYRtdIvPhUTqBVyDDvVmv0vyCRSKOpL5NvPquVw7aLCj7yiNsGNt1KCU0tko5SHN4RsSBnK+8SDpc2jTIDlwznxcM00f4Qg8Ji+y+gl4HI80YptFd0kVfZC3A5JIgXEIrVHYWiMv/xDFFUxPkuhqCnvaXAWvKVnvr7qH3BnLHzRNufXGmRNod2x0WHfOpTh5YpR6saEVBiG3mOozwqPanxo72IMyXyDVzfwMwfKkumkK4EZsiQ/O2II1rl60fDsBkqz6g9YYcQM3UqT+bQ7nTqRNQ3tTFxhammCsenITL4MAWh2kK6hZaUDL5wi7dpMRpkD+pKNJgwvjNtH8YyWgiEytRMBeitxdd+rN7Tt6wGeNett2eLaSQUF1YbtJ2oQ/PEZM6SMALW0VK1yM3AjVIzabKeMol9rSZyYkKxyDYlzu0uDKNpjMZtzAEMqo1pQFj5gmfgktwmJRQhEhJeUOZKgP0ti93WA/5nXmhsE1jc8dH1nxATRT9bNBTvR/OZ5ZgyIthJgWWy+2PNtDJSwGy8GYZRKp2TLTmxCIl8rtiNicxFsUK04CuNpF+yovGOW7JuIQkguDKrINCyDoHLO26SgYcLiOzPysgGpv3JsD+4ERJV3jSwD+oxvNI09rXrZ9lkpz06Jc6sSHZjiZkIIFTq88BTV1pDszsVBX7ehFeZdrbmzx61GseSmXSSF62DD31scfjYCVpZ0tHc7S1RkUZDkBQhCWgKnLuzvWY67k7j/wbVxxgDgFhCrcMcrhhi2RC0W3yklaJIMfHcNzpbawcgeYVAziXvkkTvDrJLizE6nXpOix1k9mjf//mZ+LMzCWuRlDGH0FHmM5s5dVoezKCpZ5CmdRrKkPH+0ywZKgJZilFVkqzYjhYheGCeCrPVmD3/uzRGM9lYR5I861hNBKju4qVVvS0F2eKFx6C4WbDihjOdyfLEQdVdY+xi7o+PIDYu2Xrf5RuplC/gnlPlG4uxeaOhlG+NA6Di1MRPyq6G6FuCKVla4ElJqnwzbhT7Kc8LQ5EZJuDwQ8BNKUU9qkxD5OekIMRzpTFw9VLM7e+UQsJr5IDeskfUbndjokd6OJQORAavo6MJ7jLRF0eENAyzeM8kGJ3eRin1Vw7M5xEF3N7bPY74yKaIgB1IJxK/ntYsu89V/rMxtij9ZGnpYLZV2+gHwbpHb5HkIiUWkBicfeKNxuwL7OoTv83ZWC/Q/JzDr/LyNlei5u02T1lLsKLtuH+ayzRGNWAoaYnWLsvUQKvmJTgr7AOr0D8I8ggNzF1n9DJrvxsyXUYrWFNRKFmlFvPT2wuQV2rGCcIDZi5gYLCVxPg+7Gd4gNvhD6msxO2uJuU+YtBG8q1ihOYk2qxKk0eV206Y5P/h+ub67mMRnR8hi61zG8Q8WfWnoWEK/kGiWTOqV+lsrJ20O0+kGNhV5NOtCxw2jZxljgzyFXFCCoqoyvYgU7fqhMiyZaLQdY7Z0NeqBeNzqdKeB9U3KurRHGrY7MZOliClGw1fGwq33tygW8KZ19S2c1ZR5zi+mDLgRmN7PmYj8iZaucsJsgA2rVMsxOsJFdPkQcxy2aNK1sFLfK8Ymsh2Xsx4IVu+ElMj1S+6HplxA1gPYSFUgmBzDdWv3ZxKtVRaj+6m/Kigi3dGlWemxy4Hc2W5kaL+F9lHxBMPdYVrpAJNTBWmQHadfaa/XJOcRNY0JwqzajZvMWxI+8gfRWwUftAuaO+dp1BBg9QgLGjVKnvIJbw3IYaWVb+Ft1e5agK5xs8KWRfZZt1GjgNnEGKNBDT8o4KYD+7IdQT7fMEtMSZNR/cFQW0pf0hIpxqBx/I9piPgrP3OTcZTGLyd0epkMRtDzDw/ULBak1Sf21aUVhMmRTTTiaQmkpEYkmBmBGVz+Q9qTdcnVd9Bve9BW6ITRxIKyZQ020VF6/it/8VeKeYFMNMpBTmTgAxnukXcpCgzmUvZZUtwzMIKq6EQEjUMc0w1QxIoluG/j6iqb8aAKxEmK82JMYHMuJjSRzGCkFuquLq4zFSesRGhzAPjf2Sn0F7rqw4ddo6JEHaGnXFtAkiAS2cQdXQpDUghBxtqi5zn0K0OeOGCqboMo0h/yVQz3zYdnX/atdFJ+LFpxdijuAhqGrUMQR9lSmNRBkrP6NZzTBjLgB97ZMjErqpsJ/vwWc3sZXoJAi/3EQwN0qJSh6ZnnNUdDjp3Zhud2ue9mdUFifOWCZVByAponDU6gMxhlOBUAmgHYMorUOQG9cybTjw8WP1p92Bv62BP7PD+gCDHd7/5psonqjSwt9jdW917unvw42CHqTPR6At9wO37XwaSC9PaSE6IQObSwZQpVEdHG5AskAErMwGlYvIlb0cvcEWwART0yrtEE76CGFZ+DHjS6krYkkzthxwtkrno6gUCqHm/FsxE2TR0IaPMaC+xNJHWnMWoy1QgaGGxcISjYz4E7VT5NbX7eri6vkFbRdsZmq7ecSMiMK7Ynpo+gaJzgpL3y+BfhCUsA7ipVG1A53NKL5NXGg+L3BriLeEOXV0wrFTDKbzMb5A8xoKHuTTPrRzmO3IceK4UuvgjOUFwZte9SxHCObsyXwoGUhpRHMAosNQ5X3+W8hHkWJTi4NIipifrhrHVnwluzTyZ29o3fl7fpvx9FYkChAHHF4lUAq1Qjl8ygjMIA0ebaH7GEEl0IX766Pm5GupLgA5PJFxPYMaAFL0XFuzQpZBM83fBjhJqhSvXVLi5vps6ZEioW0lC2ZA2mS5DiDmqjyz3dvkf+7fu/N9nnyKyl+RrkFpCesFsiCOKGZJ8DQFpsEuZxpLCctMKRzQBh67Uzen4IWdlxr4h9pc+/IAUgoxkrkwhQlOW39XdtfV1l1xbEIC3kyvIdjVdNM6C5DTZRcuPq9IWkzVrdniEbMtC6SCOPoXuMW6kWGnKDUy57zWIZ/CFL9KrwLUfmrwhN7HjbBhGUo5mbXXhEO4n42MG2ESQx8KatsSKjExZTQRynCa0eHp+Wl0UWfqtthEBzLaS51tyClfnkDOOhrR/7GATvEbJKJjxe1pCqoWdaO6rl+IGJbGeRfu0EprDynpFPxWN/3mku0DftDitphi8lMuJ9Y+B3dT1ZqVvaSElIlUQvkuoQMjP0DW2xxIGWF4ZQjC1NvU6UM2XwMcnJxrArEUT0Bp5J6F3KHBengHhJeP61d1dGM2LxxcsVTRK4sn4n5L3mVGXEF8Zz+aFYB3znGC7x1vbCDKkrli99TMgzfHR+iluBmPjsSXkqvo3vS62gUnrlsHG9AuY6EcdpMxwMb8yKl9lWBTQpCVolAwAEowRRLR+YtX4mXglNM9qQZEu4hVpZGRJmVi+tYgpKL3QLOvILyhWrCb+ZQpsxpKEEuo9nqX3C4vYSSKdK0I70YvkqBGszFyGkxPIk6moMBGtZnFb6peJd+NzYDFnE2lgDw8WlqSERTIaLlmgUDXiPJOEQBEk11Oht2wxGoqURPYqqs5JziZoUA8jY2E16Vvzu+aM4kRUZCrB9Cphn0asxa6SRJFU1miFbaV1euuIGn+5/moR9XIWYPFzA4JX4Q6zygGh40bRHY0TScPFAoQJMTttfJV3y6Lf3kFcsxgIw7rE5aJIh/gmjbgS3i3N2nrndEgfOYoJKva9NSNgfdSmeJWXhDIPku2SB5PRwTVdkQuWJTErFHQm+KdeQr35Fl5DwQY6HdmFfZ4x+drzR2NoUSUXHxpany+QBbS/sE7IVxhFvHBMwGLJxM6tweUEEUFdySBphZk76Bz+wqis8XI4N0SBOUIiozx6jQ9anbs9aLykr1KYWemT2cH+e16rcEBWE5fe8Fs+FS3CYZTmv86LAq5ONAp7ypS1djGcvtqYTM6ZGHXr+Fg8sJA62mGsC5x8XmI7XU/ZAK1Mvme4aFkQp5FI3gccDzwE3u0xy6GzubCfRK9K40xv9+mD8JzmH1T7Hl6eYFHTw4sxnMqIB0Hx4kb62enD0Y147CxmAiXBSicpen7dwgxepsOwv/ywG+eB9TUeBrdoD3rKGEpbEFSkI1oRW/VEaNp9CaNNTBfYkxGS2UvMhoyyJBG2RTleMXMfGMVAZRVj31LoweSEAizA/Ls+CwGUaP77kDLYYLTkYwI+lq/OXjAd279eYJR/wZvCEqAtrOj1Wh4rOFiTmFxNJJBFVB92RFUdiBJdL4Ph84dMNitOTD7kDJkFSOu1pl/Dm65duCo9YPF9EpksfEbcLcOnQKoB7YkYhNVaxYe1Ob7wYrZBvHC3tCn2Sn5kGBYrTBwRFe7o9hSWpcF8YAauNWZB+4WFimzV/+Pt27u7Oq4s/+9PgbUyK8IOwuDY003sOBjEI+bVQo6TwQQEElhtkBgJTIjDd5+993nUqbr3/iSS7slaMfrdW7fedeo893lw8FA30LjlQQG9CJEfn+yR8Jv/pwFp8wqn61Wt/TZRLGgtVRYzQbGRctqKzhDXzMIWIJbgEwwEw7ctyatLEx9Aa7NLgxtCWRH41vmOfwXewgF13ZY5Eyqx6gL7oCklFdG+Vz/g8uPfGAtNJh2bHPvv+Fh5hLD4cHPjRJ+t9xdcKH6moKbZvF8+Mo7rJdXiXC+b+N8JNXRKHX9+2vU4560GJhR/smQcIenvFHbuGRbIBHAFcvSr+XchGUV+dPXPiRbRnGpmy7L1V3GCTonR/yR+SsHYkwleRe5O9MPGr87Ll6gZmDuJQeo39AGRuvQm7mH8AZ5rUaWwCB9hTwsJnDIKkTvnZNT9Y2IOmD+lFDGiOPqrXQH+FRZ37kWkPfqD0h4l8YyacYGo+YJTa09q5pAsHL3mfbOmHzy8LVmJmQVvWVZUwnMT7dsAFvJP4R6612d76MGHfJBvgMUvwo/CRcAhRw5J8h7kADhdEVPcZ6YqGQnSxKcIygwVe0td5fPC2/eY2OPUF7Emu87/8Jij8zLiX/Nd6I4/OXOBCC6AR55oIzCVBHUQNj4mwB/xujyEdaFXhfrL1Na3Hn5kzTdeGKsnC5uq8bni32YSjv6VxEOrxdjwuAkpduvuN5t9QONnEdC4f/wdbaM06eETD4+2H+agXJYGuPiKz7lt1S/pI3hGILLsIf28ORHPGC/jVJCXHGaVnzfzS5k0q5H2Zg2upSP7GkD4KAwXrUkaswku985zj4r0XKb2wx1+sI2X2wjXIveW87ud8HGMyeYi0dX4K4NrsxBv8yEkRBs2rGi2V+zpyTRyqjzK7O8fiFV+9oYxWFW14WUci77VrXq1cVBRbpr9A52g8r1epZ9QOUkxBHpbaBQ6VIx41mSWvnX53JzckcLRp/+ivLEaDbRd4DtJAE2xJ7rZrQW6XOX7x5sUpgxZQQ3IcVd/bYg2mT7U6JE3F+9Jf+BR4ZWDHxhvcDKG7QI33tR/dtx+hNFL+s8RSz2KO4fX5iWcF3/BI5zdliw/4MiHUXnlATrYg2qMJ2P5uBUDYO1KWAHrs7JXQ0dtDfTo8zO6y0FhJ2Kg4AIarZX/znIydVo+q7vf0b1GCf6YGl1bG07byHWr3HT3uw51SG0YlZKCUmLSjzkmmhvI3tKaVVZ2BwuDsrBMpnqtjX6iBfJKHPByWGPH8fjulU9B79hl7VDzEocgLzD4idrbADTwXwbUn352XsMMtmW+MlHMf7phOGqbMQyzhfgWPERZUe9jNz6q8/BMXE5MjXkkdoTW4hxoZ+j8N/3rauiyMBj9F5xXD8IUTsoIDnsBzQKbQcKJ4nacwqJXPGeQGpnCNBoJPDhUlPh4PjLE58LLBBuk9IwNO0K6Vb+tQWxS+gKIAhw5gDp36/I3m7fg+Kyv0O3iCQRVuxyWF+hBKu6/mrcFZLJ5f9ncMuJJl1mQBNJyg8UG76lyK7t3cITYXgNDXSRcK/0kvDW5FPmdzDMaj+vtiqYg3nmQR4Qna7JICb0n2VihLrkQ7SGpOU0uNQYLkgDA/HGxauz2TU8Cozladqy59jU1hCSdrZboCvmnhUngIQiHEeN05wYu7tdWUK3MOTDYC48gylMVkWK+S4PstD5WPsXgYbmU8+aadKQwiNnYQvppR1S7aGpWhMQZoiv17jw7XEsaFiVqJzrebdyvehQ+KuZuL3hlKmZ13AqhAW/MOKObrwZCM5GiPFNqpSmhqwlUqPgqyYV/M0cuzGBuVU5pRhia15YtIj3d8JbsEo0x3Ru8gSvL1482NvUkuZFttMI+GV/IWHvi+MQrexo2mEv5FxUGcWKsDIXvrFCSuGWfZ/6e3Zv4NNpiDIlnUfNQpHx39Ao2FX/oaZWkMUBiJf3bTqlXTo/4qYZNMeF4Vzs5TazkLO7ocNFED+d5y1ahnbnuE4GaenuQEp1IkyIzxU46SLz/TbyL6ePrJlPWiD1OT9wKrAAud/3dECYnXrt6sPNM3lAen3k5f/mR3r0KQ9nBc9eb4q+b4FDy8SZSgCH5FM2o/Pq+w7FuQ8/OyxxEA9qda/uIWOEthAeGZ8Q0pFKOzpL7KoP7OkEQ118UGPoLo8jgkaGaYY7wdnJfucKfky8nO0N8VB3IEEfa3AV81BLqGN9p5hnTgTE5VZxePi1Tu7wLWM7WBoKI0J1suMCf90xH5dCqIy5LKmZ2YGO5pFKFB7OVRNeaVjvdQ0rurKmXLlyHZp3nqOyC1b535Qc/CmVeO9xtQerhzh0Zr+xM1+kKNf3CfLWOfi0aYNOHzxtBKKdeb/xXKtGQdm997ZfY5e9JezWFqIl9uMe57iQyPr15z7ajHVk9YsEceZCR8A4T6WjRYhMefKX0MKOtaCR3Xl+h+B2xdM220QkxZRPbPBazUCHSdK4vZlIJpPAruEdJdoXKvt98CP9qEgSD6bQpNlyjkThfmkRLO8H1jZ9S7pl+HCQFkVC8svnSK3bF+T5guWSahcoWjJm0+C4bp8u93FKXu82GcLcTJoRZHVSF2ebdOAbjQEWI7128Eg5PDVEfu8pu19vsLFXTMbTULTt9JFPFtrLFMyU6+doS4B4B1/WSNaqmB/L8ecy0jJfOw2EuN7R7V2otLf7V4/szaM5cgdqf4Qc0CNfqf++5DC/TDIjOeOs5TdMgUknCdbmqBEBOtIGodCE2NMSuTueUykGLQq7HurFsk7MXKiCbGvAJA+mnMNeSvwpIYAz7/oi3x4qdkjza6z3m8WHwNx1Aul2juMRxt/gumVP5pBibE/8bJ6r8b+WgG6vWcylebqWwbHaPOMjuqdOFPUqONEpKqipdWx58fn4N5jOu4C0raAS2c3FpsrIqk8/PxP2FVbVFmTilBofGlpyw6/M5iVd/ZKMLzqrz7LfMRVjXuEPmzGPu5GNjoesG/hW2g2YgHUC5DTgoly4WVeaUWc5ROxxKc09M32fttGCqe1ub127+GUQmkzHqNWl7cx3def4nPkRuUOpWp0KLfB8RjrDzPNpwwI5QalGIgrS8xk4J2U5PoMLCPwCAQE/tLlf4qNnZlce+GD70J/P7mKFDP12+pPZuJgs9UsMyABMpjSGSPIdJyOS3ifXFHktqN2W2P5CD/O4WHjvweYrGZu+z2DUuiIbkD+WZ3VzcnLJzF3j7xjm22dNUfOXCpfVilhHLX52tKUMlbUtpEepirQXG20QVRj+T4VrX5iQcRF8FBHbWIMzLx45aApgPZQh3EE/OkskJGkCxm9mA7B7n3/mwG8biXvaY9tjJ1+/Cyeee2X0u0u7TRGwPfmfGpZGOYVkJZt+pL00J4vCx0l5Oue+gmRXiZHUJ58fdhHOPGBlFMVGUV6fRhLnxwNxFSkEeJcJzUICad3zF4Jr51L+nQt/+RI5wRvSkhTAevzlwbfCc3sYL9an1Q8CpaLzmyDoMPRZA04PeuT1GCe4VQ8q/mNBc1U5S0LhUR4Qec3bRHR6Laxe6a5OKpirnKESO7E0y//wgmHBB28QRz555x+Qnga1qHkoTgGLNKLRthAEsWnA9Lr3hBOQsT4vnK/8kf48XcY6sv4o7EJ+M0mBciJ7AOtT2fwKOjvgv1mfeNS1mQpz+iNVqEzaiFKdDlsOBAvGRDUlmWvRH6uGjpgD37ookpZ63vyJdUy4HzaFlusF8ZohiVGNxTNO8YjlMjEuApC7q97vElANmlgi8S5O3jeClwM0/GsGTq4eeUONa1cTMTo8lcWImrIBuceDoY4hRVPmeoC7w4CHMJ0j33G6dphazWEVBAAj2cdhS+QmjpriqYPSUT9+DnbrJ9gCxYnGvRHE0rXe3suSIKC+ni5jxOOp9Wk5p8WIdVpi9w9RKxX2ny7EaLDxl+L7o+8lljkZhd2EgQZi9QFzDeOIlgj8nJecCSBbo6r9kY6kCORxhxIhIqlTdbkZrizOxJvrxbdfPzAH2Y1GIHYk99z9ge/BfRr9i4F0o738Xh1Q6r6YEDsHGGD6C2uD8uYOoIMarwHHdV2aJc+tufIS+DLwSpEGQWVohNZqM3g3kpuLXqtnNGYmdHU0p5sNVrQuMbJvNZKyGVEy+laQGEge+wNpptpbKaEhj+iSvuZ6kzsYOy7LxeFTRxJzqqplnT531ZB8o+fBAeAXlRHSzOYmwgq/fT5Ywp56PB9YCiBP8W0DpXtNe5FEEgj7Ih/LhXbAkwrHk73vVQN0+q9CQ7Wo13miJEUwrmZWcXKITRAp4ET7/8bWNrlm0Cm/kRL2QYJ3gOTaxekQZIRe3sBadNY1xc16eZwttGvId1fFlIhRYXbnMykrqRTH0XVECgDkdp3eu8/LR8vslZWCiKI+T2ESD98bSeZnE5FS1mEz6S9T5xCEW4rjOZi++9R1cqfdwU6Zh5QyuEqaDck3dvK/AlGIWWeEAeEpHSphudafmu3EfH8J1BPJcY6q8hXmVlL8smf2omFJXdkdVBpUWPSYViLJhCeqB770TFBgejtm8/jp/vwuffwpBv1eQM78DsLHtq3nfgwc80Aa8AmfLGZUj3183x7haRdUXLhicZxzRvDG5pNHEPmPwXlJqVnXm2UGfQDSLrT0doPlRWhdO6eiw0uAfKrlErgwVXTgPYjsNSKgj1cr8OMkn/fcI2bFtY7ADxFNHHotD18qdAj+v2Ha98FjIUhSg25S1fNZkabuKaXarDC+3wDZ2vaBl57SrQ1jp0gYEUIw9ncKcBKQYtXtx6ju98xKz5jUuqMsxyeGZ1CFD7svkPIpx0Yv1tY/B6KUnsJ91YwFaGenh0ye58maofBbiVIIX3pp1bGmqc+amdrBpAK8EjPIR5nienpcpl77ZkY0H5Jpw3jBAojY/zjTZNDV6M2Pm6P0FQmDp7GotDGL4tsArGMitmQYjtDGCG1pwVTNUEIvVXSnX1kgUbQzLy5DRomHHeCWxaD7cf2GeYHiikDu1PLE7NgJhpJrUOglcl1qdi4coi3LvGNiiB6lXq1SZE49RXyC2k/3VRUr83zc7mOPXmazsuzs3ty0omiL2t/vyC9J/r+u/2/rvvX1GQxcUhv/0ataVCdd2JmyNuOSV/UKYUg6YqkdfWkNB4s6duUDCq48lseeP/3XmwqcXf3sGyfjtQ3n+O0Xkg08+KeQQ17p9dT6/YhnYAdTaA/542DS8Vzev3LwNTOZ7d78HMovABhGyfu4/MOv45wtQNPzzGfi1S2fw39uXzuDR9Utn8H4bKKU4Tffwz+e/ObOJf/69gyZkqFROSUxxd21jS7yE5hEiEQLmdgjVRTCslwScglcxtO8Hr7lxz/91/cG5Tx5+/eCH3Y2Hn5xd//rS+oNvb1/fvrf58Oz+P+DO8eblT/7zHw/2Nh9a6R92P4FNAbt2D74npX05qmbmDrWbm9lhfK1XZwFqk/O+Zg2ugQYC/RksQnzJtSiz7zVgEayS93tA+faxsOl+uh/4eOXl8ukIWcBcTDuvlV25bqngHLWpbsOAjJv3bwSwtb9xA4zbyl89e3EI7Cb9CV7sYtTJfeJauLaFfBxWZthKzCF8bf9voPgXzkK66zfWN9pZ3fFy6T7BCra2b24DAkiK/s8BGsSnty//+dH97btbl69vPrpz9+pm//LmnUdXLt+7fOXm9l+QXXNbb9kje228vtIY6b7sMwwKG7YlGDx+Q/WJGfoskMn+BEez+wbWJ9A3ZC2rpjQ9wDrrieF4siJah8Arxv1sdYXGnC5AxTvnF5X2K4d/gvlLdx71yuLdxupcsxJBJh3zH4oNSwxOHbYZymqUEpsCTwnlPkg+QX+wO/4P+002BxFZQBBBsWtASjkE5+OSTHelxgfcoLm/Zr712fC+h/VuwuC6EC/o4ElEzqRa5mHruobZiU+LZtXmTiHlPovejVIGihZgO3w1zkh2xHY/d9BNwEBDEwpeMt/SmUY103WPFXUeu1oGJjfH0mltDa9NH5TAr27xtB1Iwc17aW5Fk4uydjTBjlXOCmPCvSFnv7P9B2asb72zVzC/lEmh4gPKfvDxCo++j9+y86juZqZhJIUtw3T0SJ67h5zLdw/2uE2I8aiioDo+5aCPpUXA8siY6JwYjVkTp7XoDkebW649RfgHPqOw93d6ahRy8vHYncGNbQgir7MN7ufNS9YrKw6QfrH8wwsMqXTtY5s9YyyK4/rOW1s9bEZ8NzOZzoOUOeS5IG9pk9CtRnQBf7pjT9cz9uDjMgNWJvrgnrbMGIZgF/8mO4gFGj/HD1/o9LSlpSXG4IY931m09NlO55pqd9l6ulTt2jXDVOJJmBMP+x1v5NHq8wIPuhLYvYm69hoqRIwMckw9prY/Y02qq4xmmTwo3ZzJOf4MvHZh31Ig9kM02DU+gCCclpA1AryKpDkklQIeFftbIURTj9Pde1kyd6SYeLvHYY26CahuaD0BvciOyOLhR/VLcpPW4vrjX0/6/muLmrfC73+HLQjIJfCx1NyD86KKSEHxF8w9yVKk+KXRbiWLepr0JkrKPpOfAZdbrHA++DLoSqICZH+jjHczfq7qaIDxlaHm+uRAm0teh3SzavsasK/vpCJY5qjv7zyDMG4j777VcvS1fTnD9VTwGRu+4vTDwiE1e4d0UGvEjDwnRIxNiPF1Nh9k7TAlF//6OTh8DJbB+Rr1TkSc2mS08HkDFrZz7Wzml7FC/QIF+MhJ+wrAicK+IZ4X/k93ylr9+7zlja6s43Kn2ijIDLuN/H6Ek39tIf8dlNLQ199P2c1xX52+K4CWcji510CK4JAmlZfN1FgWsarjLR4nyApkf+kFamRmTCRjUD6tIue/gmVMfgB+vKoxVTjGhTa2x/0u4sSRN/GTC2cibjN+gGln1iK2WU3QCu80PHHfMKBvSM4QE2M4e28hgfkNbSv9O2C1W+aXl2b9tj7C3sBU1QxeA0xOnm+5KC0ed+2fWBgAAeKKjvpy3XwEtnF2jPUa9s3AsVamo7FSznt0Zm1c9q2AJ6L006f5T0am3NZVKstDDLmJlUsgm+uKmDSt9oQtq0mu6eRB3Cx1dOCwPKONMSa1q+i6WSVXjrvnqjhyVniWu3SGl5Dpzct4qEI/IbhM22fEiBzrsdHltUaNygOsGeKb95//KBfTEHApByfH5XyWRH3XujBR8Jf6bEhGsL+7a3ZoFPjE6nq6t/9ifZ1lwSrhOeXkSG/aN8+5xkXGKhQ2Yn/GezBQKu1tQBo3yOe2d/B6DAvY/c83h0eYtJWsBPsuhJ+n726bYrfuyPGtwg3z4es19LSN05eKI0SHwbDXSFpmmPgf6g+EMNyFh7CJoTsXlHdbHYHQgJma7V8ffCdqcpcI9c6OLR8JoxTzQtqsgN3JaCHSFrYyd3C2iRk6QSzLb6w39iJ63QlNEwpALBK6y+o7kXmTurvAMfrURmTU6YZVXdpgkYXG5K68J+HjY8aSeDgNPDpF/cKD4dOsBppvww2hz28QmwIXo+fD0Ffx+qdlvIf9t5r/zga5XWyTMa8hzwBrgl4vcDt6Wcdvt3NRtspRJ93QVq2wZ2aXGam1oNrqGzCw0FEcv/vM7ETsfELZjEcFPdG7FcL9y53/SmjaU53ecp/ZDnH+RXTFFQFdTBkbpKdNTHcepUIDU0XDma/Dc1lQ9Gm2kkq5TqpFlgSM0MBea211JCDjPiewKvUoQa7xivBPqS2/u3IDjODW5TtXN6/SALAB80puapdACZ5ZJHQMPcR32zHp6EwHhE66MD6xfIu7LcX7j/vWF7Nb7B9fA+6g+Xd3io954bwrgvb6Mh9jiEXbg0jhF85NOrORxmk2Omcx7rwci94IOnJ2ciTYj3CMPXyTNQaWBZC/Zu3RC7UHCHn2t7pNgn2ZPP/Sh+M/wSDDnghRZvr9BQaXybnZw6/1oULM4tcaNejt0+rZSY6XeCxHCEIXiLUQgzkXYFhjW6yDz+Ujj56AHeCLzj80XmefvrDIuh/eXPz04hcWMAcktl79X00P3R4Lb65aIDYd3tElRMKA5zEli4+53d0//smlAPCBr5Q3i8jona1g4itiXnSRPuDm9gAO9dsuSECF5yKdOqsJS5mSveWxbe7lZqigYm3BtD516TEdDIzelQyfPgLggVSZ5v8paKIlWKasEgxmAma4a+400GEKvkAoKY19Asy04Pgis7mlUeg9W5rHfUbasmb4XQ++A9bekivMuJ7w/XDvvyHkTgvrwQiarQxEuFiZF+sqC3tP9eeytVvdYpn0xxxzmKkCfOhuuCYmbx/e3oPb9MQl0mqCVk74nvqiCyPQ2PTcFbnNnfpfG0wUTvd3+8rMBxMwgq6DlT23sxY2MJAbGGWJSWkEE39E6BTCUI9ZE5weUGh8CksGgSwv6aWYOJ7dUMt3YUQlhCiaBQP9W/MuNfYcP8E2yJ/U4A527zUNPC2m2KUwgZ8v8mLnPdYtmJZpOOqx9kp9YMkVhug3gz1cdtOVt17r8Sl9cbscxGL9g7WDwB2xbGCd3Qqb1VmHUKF9heCJlmw4hW3FC/+4AzBbAYAidg2Cp2BsvRAfl6hiRcR3XPM0I+Lg9ULztlwvmuPgvEK1KfjIcBOof2XDDXoVOMkR9OUXB+OzDSpVjHvmzTD1jYJdpTCaUTRKueT9cETQTj042dqmru680iNcPf0yWzqOmXJL4XCpvz7t1DLMXSkvvK1+2qE9s8Z9PhBpKh8vxiwevnx5eJDzubbt2PdnXr89NP0jWDxF148TvXvkE+3hAiA3ml1pjw2r9i3DYY5c+RgB/UyMkRO74loPIIi82i/fu3frLzWTwMXeCVSOugSy2e8AGHsfSV5l8+5x8thISBTGaRXkxZ2+2so+lLRZXXbFxsEP304hXtT0LBoQ8zVFcP+p4TTJuF3dwXVxAP8CcW4FkadgpLzgSk3jodnmCDHEoiUsWkC0Gj9joy/fQV7oy6SrOX03AKP+0CLm+mk1UJXE8J/P4+vIwsiAhK/J9yZ6grpsQAzK8UuCwszhSGutM+n5nRi9poH3SEcFs3kV4hHBmr/NPNp+QTAvOXzO4E3j5UN8lC/awXOCMMsWYvucVwUIhePs87uNtWi728g9mXENhR6G9+71PdwKJWoRZI1AOkb0E4AcYEhQnOsa+tTBit4AQv7g9aTcS2TmZSnlgoYyE1M6SdvgWciG9rWgKp874Xl7SdAPVv2l9+SfW+PwLldVkU2n0fubeOIZOTwDB/T0OgVCgjw+U9NxIP/x0f7P0OniLgZY/iy2PIfTAzEdwzmYMUTdKffU8Zn+w7WWXc6RJV/o4Qi0Wpp7pDAoi6gZS7mC7mQljozAJM1gDcvalFPaVtYb9L4GcruvmFOXByCNARNg1vsukUB/+lnWjrr5QjVo5S3PmTFgCn7ECWuerZMEH6H6G73RLWPIgO7jiTcSfr+l6nCXKaqImAvOfbAm4IYnof9PUP/hy737juELPkj+HDCHS5vxOBqyOraJ57ci5h3hFi+gI/OL78rlW7dmAI/Hq+97WmznYwJCCUDQvkDWWw4OKGznLy6MDEFFK6ToIrQq8bEsL5RMo4JOEO0CT08VwN8qkuySLppqLMJX9KNGI62AAPUZub2HPKZzzQbgzz8DtOSs0STmJxRQCJla1hUUEKYA0R0CIE271TORaSEERVolX+hvD2KtK25u+twqZJVyFk52js+ZCXSf6bAXZPxxf6+A8PmY+D2dx72i8BoO8DQuquCr1nzH+q55SpwMtIowYmG0eD56+UQwBcpMkKhVzrgHhUN9Q2g7RkK9eeVoipGVIY2j6mJgf5VAewtSWVr5MkxfNiedEblh4nEbv+SVDGhU0UK2MlwjxZBQFGUzHrW7OkC2BxVvfpcJErwiknuIOWpxYL2udTYWyW4Fia1+ZkNFpIiPsP0toTm3kHuEbZ4UuVP3oGd8E2SA93YOHiDrb1YsznHbk1bPEC95QnykfWNMzSx085bHKdGr1zNwDyrPosvyPZ8ARXUgUwV5z+8sRnyN4eVjGreEIh/yuXmC3w6B+I1vzrGxQaw4zXkuWG4BlQxtszKwkO0UahPKTM6sgU41jHREP4sHSGjPD+sDeV3yC+9OgITr56EifYW/1XTtIe69noatukq73mYuKvzJNBvEkSEDvI3cmMK3PlXUql1bNyBmYWXq7fVkDyp+AN4nHlownUMrYlGbxRNhH+j3uwPknHUPUv4NW1LX15RQvZXZQMDKz/xLcbhvd47v/7T/6pXF2ykm8elPRn8R8AqPlL5z2h6njMvVO8GBpDFcF/tkgM6is3GoKdGsT89HrXPZsxk90my2L+AkQuUDyyfEYSgY33FrZ8430gdnZOAr2A2wyNOQmWnIx47elfr9Sbv0KBejElyg+L1x5i7P2FsYNc1OFYKp0ho9p7wOkWlBSaQ4kR3dZ8Ecb928fsOjsHiMaMySQZd/GL/juSgvX7nChGNXN69d/u6WvuDUnEewyg1MzYtD9BbJ86D9omCFCXnGtLA7YKpM1JFg6qCgTMy0ARhXfP8cuxfnjNIDOJn/Ddvmv3+BDIKclqcw+O4dX4WaDEvyjRI+0/4M1j+CTLbvfrt559HmHcuOvaYdeM6y6Rb2HjFJL5DGFRI/gVRHdJHMgdz70bTnvYtehsvRaFhSKDNhsr8ZEq1hLrfgogTnJQKj4Xj3FgGb/8aMsqiZu1k0MuXg73xY8sGpsHlxmDRFJ2rScxPVBBCiJwQETPER25vEor1JYcxmGUgw+LwhySE08dNz/7Fz7tnDX7747fsMUNR7+xJri4R7xwAUJQCCNQ5w88ht6Z4RwTNh8DSevaBKefcuBgGLC86b/b6BTeiwWPElxZ+xdHvkHzDQh1M1AOCZch5sL80FQsRreXYQa3v23yIyCDG1jvN9HXZYc+ujp4trhP3hoJO2p+WSL9WEn3170qG0gQ/Vf9Pw+t03f9y8su3HSppjZc3Hv1J8Iem+6ej24G2zVn7prZEhJDmZ4zPGa1NExzKoL30x5FfXF4yvO5btC980Jefw5aiQ0qcN0XSpwZqFuvu0n2t8DopBwYMf6U8U70+4FbCvlYYfICHvbEs8tsTwfXm9ff84iIpTdBihiHjt+yDluEzt5PuypvDRuxqrCoq8xYVe13JTT/1qQE/UiwmCDc/tC2jpEB9noLytPf2GWxsrikiR4zfiC8iWKjbB7jPuXtTOuO+sbSzZzMCdAu/yU+YYEH4LmGZuQRg+saopxYfWzZ6BZ0Dtppl5u3NE5ZHrk/DlBu7RrCw1U+xZdidOFZ6pkqhWD5TOMAoS2MX/rAX92ZgHS0fMONy87pQN5y5cqK+4HZD6ToNnl7FM7j8uG2VGiTkbmjqg8IlZWQoUcfMVPK6h3H1xU7HliM7NisseeQlWCTzFlvUzZrt1oWRLsalV7LCt7NpeNHHOtOa4tLUWeBULkbMMXwAjMb5nW2+6KJ65CZr2yvj2uX3i7ead5Avw/f4rOShJ6QslOpgNPT/3li9Ew6Lne4wk1RNYpoE6jRO8lnOZ4jCzB9pCXMgE8574l+a2x+PUPA5hoduPauZjO1R0EdMQUioKnqCT8VLChpSXJRuwaYenNb+4rUwRdt4Rld+xefi/pcUqqRzBXHnWfEN+im1oZkuPBsD0erJjmGvIm0YmbrNWIaxiNLRY7u02S+u/Hufy1/IcZCrayPsYmFLGb67QzL7ceXeOYmPqZqGyunvtmqllv9jzUOPv2XdgYu1dJQM9hhqHV4aCjdtB2nmHdJYzYNNUvoIzd7ugAqdMUdNlxor9T/6ygfrwOyNs3AHPD4Et0UJYllOPV4z32He8snG5wUhePbeEUSzGHow/wfVgC8O2HK0so9NPdMG0G5ZN481r2mJ0XBfULeOYaL3zLYRhDROQ4ueRw1uAPdSfi9V7d7hm3pnj2d5QuBG6RUHB8CdRh2ScYwiQB0izv6LBrseDAmdFf3tVtBsWID2bQXkA82+2n1Fd9c/lQWpqtgqG3nJ1utkn1WxKa5cZxAZ1kLT5u++uybdl0KRAXvmUgCNpSMOJhk8z1mdvA/7f8IqdNbQwQTeUCvBEDvx+z5zcTfpU2yYbXt9T5nKzYqQx7zg4dlAvSs9/X8hAb8lN41a4pjm0/nyGfWFOGGSUFZsm21eRCms09A9wThpHj5auuMHsSnIx1aR2HgAI//Cs5/+4eQBb3v6uS0rzKdgjHfUsXNp4olcCp0kHGMm6697ePURHV2S3/tBs1mYdMC611eJJkZczP4QWWZB21iWs/wwo/VTb0l0EneE70iZbhYNmjzS3SzttTIFdic8Pm1cTj3eJ52x2cqj+Sv5p4OQgW5daxD22//QdyTg0w9gPui2Ncrfsxb2tfLq+pyeRH5xLdW5vNKNApyDO1JrJXH01z8yWpXIvpLAx20/znbRM3elLc3tz+/KjP9299d3tTdbhr+XLdHXfKLjhH5X2DR92BXrsTPJOCfhOM/MWyxBpWw5XN5+0vwpHNXJPxiwZk8QHtuJDKDA2xTGcxdqdPlzmbteVQwzRaGBODgkRDxufDBrmzKhlBCksKWy2sUJUjzQcN1VZ4QeHocm7jWUkVr1n4ut44MKgbG13Mn8b1KGFvy2Z+J0hwJr6UjGRHcmnkv7sYG2XlKYT/b04sBasirn1y1U+dwxtxZRS7/kEhDWm1V0g0dAwvdLyZudWekAqZoBCjLV3A83BM8ZEnrk0u6dTA7eBgRk1Ns8c/DJmSLHrRMX2DdX0vwXzURuuzAMjd42AedJ7d+sZtbwts+ypBvXBpAXHLetrCsYpg/MRcrMILN/08yMedJ/vUJrIGg71T7NXE+PnLKM1K7FX70Nd/RvPYA13v6zYSz2cdgc4KzfW+cMw4YHqLM5e/ou874rRrnBVGd1aCmxs2jYX/FBOcu2YpFEcZnW0o03rcH+DqRF9cMn09Ekr41gij2eiy9377ptbN+/fkMJkAnaL3BcdjBo6LzVtMt50XbEHfegnMuipxuA4GONgaW7415Dalc7SlkgU4LidnmU0EE+nwJMhT1OaykLvXZvFe2kuWlVUCGj8kVZRc+C5VTNXKn1EKS3QaUOOoO69gSiq+59pWenpOaIL+iRjhjDJVAPjZ4NjVO7DnlFDV1k6QPBnhDgix8S6VOe9H/efenT5uO2XyUbheSwOfdahYnEhIhF+N4ppmrNSsli551fRJrsPxAF+yWvoGW4emEwnzWRH1jr/E+uz52lVhB5d0+xn12wUaUuc119LGhc8H0tNjnNl4zmBE8xtLYq1YN5EakNFQ7xqQxuhLZdJxXxOZPh+9YlV8/g2Fz02DT/0TP87oqRheZi8+s3ru2GimXf/wwEXcQ/866ULcv/4DlgDrdnCeTydy4dAeeY9NLRtJj4dtQsYzuBO+VHsxy49PHntuVQPVSnRMjGbFgLDi4rn517b8RSp6qeHrMuajzGkEsE4JOworJUflVWZuwZ9v7acnFQW3GiXT3K5HLhbTJkEcraAG516spP5lgmhmfeZjgKmbI9x5HeaqUUV14CoTQ2A9XDZgSsuiLTSFwl5VrXpdFiiAtwbNADjU8HXUedJVwC/JDzYb+9od18h8yvUtWsQnGIdB61Tfl+SykS6FfHG48VjfHamJDZxuGRcWUZEFlA4ksLOr/auUuH9E0s9czcsLu6KTTEEb9q0hNcpOtev8qkne1onvZW9dmfW6NFncO8MuC7Rkp3EKQTY+NIzoCj137CCeQ14Jy7WTmIgQefLtyHl+s94Ox+WNNLRQBiZhTr//81Cd1FPq7ItFPn/F3GSU1D7q/vH7iG5QKCqf+bKjZs6vpVU+jRcqlNtk7mWEoMsXzqV42jun7NrtpKw5KdztOWDN2XryPj58lkoeQ3Kbfkgq4LGx+cK/EpKLiXJfu71Tl6cdm4q22NfTTIBiAy6w17jLqWQSuYp0r5UCE1PWPeheRH6VHAS7bg7RoCI08fzQ39Lq4WlBw+oSkss1mfFU4MmOyak5YoY/yiyMs+B5ThpShHi7dBzIIWycgh6dtt66BGI0cWP1MfTseBlCtiuNxuU4/XRu00wseykZcynrWDYcZnLB7HNCJmabrcuSQw+buNDat9os01WEi2zIvrW4h6zvGcOHg9OIZbM7l94z/k35ivZOyidJgFNJYlnnDseREx6O4taRlqazg+SCKhFX0AjBOPeu0wQYwLaLqurIFQVK0/0DveOnwFtnkIoBYBUxbGeQBmfiBQ1l6veYJ7sEAT0U4fBlnfbCPJSmxtagp6ux40a5H4+zDsteK25dKAdMkxABAWeE0CTUvOyYhYzyUD221Wr4WaoH9Dv9uxcuIPfz0WjNFA7Hv0xnIJs/wToK8mC5ekUhdlr5YGefg2XUlrh4RisUuFX6r8iVpa6+kkMfw8lE5Ne8SKtB0x/fvQ6mXVixxy7EwJUPywCQJnUTuNt8MzsxjFkY1xjpB0B0FXnZvB2PbF8mcsXe8941srbGTX9Oe9ZxlHro45zw41+TGwoxObLZkOvYUwa/+tK9hKyrYgFCwVjTUByaghYXT+h/xJqltkNhX0lPZj/Gf2J3fZVh4JVa8p+Ps5+agUIsyDoTPaHUQVox7tOiwENx95uXWjv9VJjwkjqp2NoSPtrnDHqQRgcjsp7rCDRySMsKm4okMnGeeiR4+/1EJ15cZj3X0cLCj+ZdKFwfpFM3R910OqBHx4/yx3LnMF9oxbp33lVgpvNmH/9pRxe7g/gWlQ+6dF3Iuc/PzBmRx6j/AngSeKRWSL7LG4D0BuDnP/aEAY0liy1PCb10csFVM84ut4OMaf/nZm5hbRQ8yUnLZY8P4sNrmjBhwJQ9hVuMTUxqPnJJTLE6NQ53Nz3b1ze2rwqDGCGAdi1fI7XdRcjzC+fgpeWy2jdzXoIZ2DOZ7Sdd0KfyaADlzAtCQNzViXAtin2nFDLa5CXLXirYEWMD+HF36nbCtvhXXAl6aK5czqMcM9kMMgrmKN8XgRma2daaqk5D8/wPi3Tfiq3U30u/X4/8yj+vX11ytkPqNMPWTZbGpu6esanQ3GoSZnEW4xmYRuskn7K/cSQUd0Fd/r4MqCP1TF3puQk0x9Ajiedb+WvfimNv2+elRtuGrZvyeUOSxXrBMWshaeILZrVjsoB6byL3X5owPB72I/PGXkGc/vXn1Sj8F+55NtfO8c/HTMaaL56wteZy1gqX587EqyiZJLz82PSwGGMeUeAuoZBgbOkJcNFBxwoOCV5rA5d4gmIOY3WKUlAsmrFyxQXElD7aE3B1HrfDNISl6x+iMMmFPZsJBewAXowEALzlNAz+Oc3sJnF6551BFzipTOAUiTAmtm4yTry+84k3j4vqBNWR331VfklfLKsFukc2FJ5TZgye9ela2DTGGGbEEVOWOppdXPoWx0a1QWen1qRWMC/BNScpxsSUJB267br5RGEgZGHlj7IYPzGvlWUiD7ZevUU8WDopH2D3Ln2k5A4GdhQH/rX0Dfv3YbpHUPid8Q8tz3H8A3+8HLIv+Z6Cy8YsbxeNGBAVdjC7rrybTO30pht4cjaK/tU/r5XLV+2ol4KwGjboLUO3+xJw1yo5cp43u1ItBpt8MSoCfZt0kL0sgfPHVvxU1Xa8Gg3JQhuc6t2vocPo02DSvNnDCMflG++eXH49Cd5tthHT/J3fNWelM+24NPnq4+/rgGxN2h2e1CK33c3Rl+g8GrEKGln9A/7p7EXqEHYco8Nb9F/ZYP+27/AHV3Kj4XK3FnY089UB9odfEVkJRqZXNByZqsLZtEN8dWM5OnfmNO92js8gqpqU1hK1o7hKlkd0df6rA1qG8S97W/mDLJk/HlUSfwLsfDXpAHloLCWuWPiX08PydMfDyHz3N458sYR7pFbg3+3Dt5HBt2nP5Y5f3NwrEfdjvUDTi5dYZkZbqZflVBDN1Qoima8lXPcyvYgD+Ol+LBMO2Ng/wAZGypF4rWakIDId8AWwY1OQjevfvnTIQqSUCTywsfmfWtRsPsguwce49qtgl3I+KNUXLvsF7alD9L01oLR66zn4cPsNFWLABhuUYBeVZmifgv07TkV8d+FVsVH2ZDtjMnYkgBEjep94hDYtzYv3yqIr01KhvP59Vu2pcCUYk9iiO2qRg1hxJ+/qlHfcLmvLG+xia+hK1/ZxmnqLethQ51wFTMrYQP3ZeCPk9egn8d+BpdnP8I22/zvH1jCkXaNk0XsOAkTcKKg8QqVTgx1jjWNvYnYTHkLGRBVTOIgTO3SKTsjNAtb4rXldzgvXjajn2+BGWTViAxlog18Lya5KT/thRWHEufwAPRYoN4ti+Ef7wPFDzYFMOj7z95R92D5DBnzTIJcbacCzULZNxlP6IDyX4efCEFyNh3tYQB/UE2m/11/sMPk/E8s7nMH+qEnqOIcoeKR3wD/ZVkGOhfLEenQuBHLlBTGtfH1lrV0drYLNr4uFvKnQ4d97bLRVi8CC4ovE2CvMMsdepotTawLzMp81WOtsZV3VjpXZl0PzRLZHlr71spDcbeiJ5qoVspXdMWno4dFDLx5JNgsQ3QqU5huBxXgklAJM/PSLYMAfyN7HSUXKx4/ZzaMbV7JWokf8MAlKc9u6APiw4dMWhjJX0q4Y+k7ldFj57qy/dKx/MIe4GD6HdACIT0ooKx4e3cmKkQ44P5zJLVRPRCtbEnACLDlhLhyswdMTBHSFiA0DcJTR571eB1Rrg6rbjFBVdvmaL0S/2HbrceLkHxpnikehX7JnoHc64FXGyaV6F9kAMsgw7/J9Lvs+yrjSMjdN+5+t+VAd1/sfW70ilVcBveL+IvLonJAYKB1jsyFcmLQDMPUGAGIhb8+yZoAy6H8vF4E6XU6cmLRFzC7k9qHaNEnOJ3gIYVtM+GL3HZYdImzwSgVO2gmhoiPLeXKsjKuOYEtK+vMlCjH76za1SsLeV8Fwm7xg8K7JEOIdZc5K7C4IwK1vZRquFVibhPIsLT/8s3LFpS5WH5j5zXcGI/lBDPNYEq7okGeLeXHnSTaQW6nzPMES9LKKArPnbER+apGv11tyiWXyhpxEHbdJrxxEYivPutn+WHOvgYtUb194eAiB4WvzTUgXUysJBRqE1UbQf4E0Nphv9Ev1JG3TNvkYUazHioNx23huPRLWJSXk3y6PXLkqZMn1Aw2pjuldbLTohoqY9iyJ0rU1LAVRar9GYae9Inxeue9rQb+A67mrrvBZZnplXO18YI9dU8u+5npxeN2BBTOE6Srn7ds95A/Ot38b9qj9bejxmesLBT28uVme40HLHDVGRVz7Qgip/L1wKt0WkXrXDcb434et2hztIu5zE7wjZme5Im1g2xBPxcHNeczm+9U7SP9fsN09qGOVMsemtUNiiTMvKgmfnq+WjZXxZ++o7Pl6NqFpbS9+gp2UlxUIA15aa17mRtAiZlxhCKPjXKWxkAJz2oQhhkrnV3jJiSzhosSGvz5WH5tdkPhr14hZr6NGWHQGldQgF6BtvD2IL1a5GC06LpVyiwfElNeux8dn4H/Lx0FJ5RTZ3LXal8a7XFTIujP6IxVVj1oGtNapj384+djk/v4pLKktf8AQjYBrfose1G73HVo5i78r1udoQnqejpzPJYj4OIeWnH7YCkDUr4/r8vB/g652AX7h7/+N9JmgnKwXjnl448NOANDFxsHdhZNhlmgG2qAVWNXVJLJ4rhTm1+CzS5rs/pU1XC5/Eiwe2/pC9HxmnFAzebYeRbsvwSZlrWoS8BJNAK96twYwX3Ar4TgiPQte85Orq3RZVFFsSle7COC/Q9rjAyJX+fXEDn2ev3cBYJ868klI1dpAxlqhYKdVffZXDxhxc2D7Z3ntWNeyfm//vz1+g+7v1z4zWfv17++9MPGD7ufnP3l099cfH8WP3/1jwfnHn3y8Ox52O33nsp/qo1vA62BRD24kD1GOKt4NUOd73kqg+p26MC5OVocjqefbw139F5Qi3LzHodZ96mpcni/YsAYosap/wQgHJoyc6RVhHF9ivXB1tfeaF0rEGyOPq5rjN+XVx7Y65Pc2pdXubo8e9pxEvYgu+2tW6Z0i3qq5IcbB+8MpfwmoeXNVS6UdfxbV5i+JV2CWgHXx7maV4/VYKMr8hOVPcDvh9C7WJQVvtFvfdQvIWjRN3uXif2yd2QDAi4lu4sbhFqAzr/gAVTGokTCAO/LGfbXsCMqavCP0AwJZNM2CbUoOice3LF+/q+7sLzsHf2wsX/4w/nzuF+6+UbTQAJp3MpnYmQO3w4PhYiIsvAr4pQREfHwrZyM1AEfnIcs6okPc0ILaBI/OPds582LFrzz7Z273995lHiTvK1d57D/tz2sHW4sXDGfuSuqvsUNV8zr8HCSC5XFVQOKk0n4lCUt0iRYviNPLXEMHo02g7XH+uyRjFOPSImPAB9lAA9PocTdA/ScZt5KPDaUtkjOc4xuhOOe6jGs64sbn218ygCm9//miJo2WFNn+p7WQtVhFybWB+0XS+5z/5IIbXpPto+1h+fCNbZiAr8azIINsU/Pmcr9FSzAzH93GCml8c4Ku18hDiWcEqlNAFo2XMV67xrvSrP/qxJ6wR87kFPCf9mrc4L4PEdn3Q4CLL1IOhAw5NaxTQw4DhALIS4IMwBei5kDWw4WZ7SbbLxWRg2dkVfwGdbzx8MngioDTgizYKAEZNUXgMiCcIYcOwUWrLi4LeKADZiB/k1Zu9BfuF4j3LmbDsmpLEcnR3LXe4jfsaeCi5nRTtkg0YnYTiNVcBLQqdEcbWwRZMwcn31OUTfcVFTL+18XzHbtLKTEwn/hCJqas6rBcr09SOT3O+++8+1VtgFenMNEnPOddyIO3LgFhHdLcAjuWSaY2TlCvo8j77mcb/RCBNeyisb10S2yK29nlnngZzsqDC5b1AwXLOZoqGOeio9r4wQSYm+9fZ1I5pTGHRy4yHD+GOqJ2wMXLbzGGpk2uQfe0FEVuUWaIo2cW5xZgVsmJ2l0RUIWSqpO/OBlTjKOR4zJmtlN+XuCXjdyxs0VUpm4PBA94XlEL5MCocFKfZRlDP0pz8K1magbgQduiGo4709gI/+d5SyzncMasJ9t5rGh7Q9skneSVkKKC2i7BLeb7Ozl1FvuzpYOincu37t/4+72o+/vbn27uUXO9XagQyeuE2MlIZbZgXnzyrVDLZTX7L6DHrWPs5mEis8FkDRXJu/lbB6SlY6PkeWXzGD2NLvZtETF39c2hxnvmVeE+q9w21gUgq24aLlozVxJCqaL6Teyo6QEjqDXpsvK2kT5j5nkjxO1mblJjjo6pF+ZODMOySsX9H4zUx2RqSVsLGo36GPPVmFhq71gHoH009nteEtfBBIlzlRbxhV5bfqg0lMsYwusjfSJ+qTCFAWuob8KMCLLtCkUWPlUrsgPd4p+VBRVHTOM2v6Y3f2RcHK1QD+c6qZts5rNuotMWq+B8gVwOMBfTyAPqhLKaYwjuwZZOAZLvP8iU5+lX+qCfgq2SnG1QVRIBBtQCWipuiaIP3WJ8e8B/hQdcB/WtetcIlyEL+EEIGbWILyMnzLkJlafPd0Iki1b35md50KzZIwwFNJvgDlocEVTVdLqA17WzhCCR7YSIELl/Lu7rNAQe+/l4TQGCPHpAXN9pgtubt2VyX75TT67sdIqNcuKF5/kwQ15YMfmFz8YeV/KdEYOvuuUbP0pXJYFIXayrzKWYcY7edSrmN2sgzdU/oXIkFT1Gx3bIw3QCako5pIgEZKdeZCAG52pfUZX28xJe35QdUiL03UjD759k4fcfhZt1ES3UxuDUXj/qawXK8dCIEsretKIasRAq1+R2PkT+icEubJO+S2Av4XaoqpV5l29HV3TuZuWeYqqFaVWM0R9oWGsw/XP/HtKenBZ6aFhSVRbFSo9thKzmZjdtu62fnSyRmSqYxSBQHMxa/DBfQ5+rnOkGMFchixk+rItTSSvBNi49cChUvXhmsn9WNY+u1J42js/WMEZK/p0a08kqeyHoBuKj7MOuIu3D4zl3UmxVeA5u1Ve+UtqS/QBH8ZWYkGxVo4svOL65xkpJZdhXlSyGpWeuY67fD0b4a0PV9ppe5Ou1YsZ10zoV5cZrW7NcrgfWH7ASE89mxBeLQjYILt8oqEVqShQLQytXfL3f6amNNn2OB9Tw7CNALicmRl8lak4cl63Iz6Ay3MzfKBc0Orw5LFc6HA+aJtzwx09T4oKromP3CMVq6O/tg7fHrs5rMvsbeeyHNHtw+098LR+VmawNjxBrLlJwtPDyYSiPh1JFHMU1fVZFhE4j/R0wLYi3SW5FdLVcF+3Gr82rndaj5fFLMd7itXUnJq2I6hY7KbI0evH2LOixlMrY/saAYj6N3NmUnX05kBslnfUNoJfYHBJ6neRlekX+tK48DFiDysI6b8kp5yTA+eQqEgrMG6wm41y9+hPqpZSUA8dgoDCPsaT7oPpg0omwmMaIsdTKwev7fOpCDRl8Bml0yGX9OLw8CcmGNgJRstYXpSCP//+MXNnSkUhfbBZpY1FNl5WiuCXhrgP7aKiba3fpfnoGen6BJ9D1ywxjawQmZwWVt/Brs18rsIP6Olt/4t4UvvXleVxyJn22JUV3e5MehCkwj5Lb+04zasiOoMelAAsX0+PB5hxWoyrkwW8MOMi0RUcKvsjL2DjpnDUwMPgHnFv2DwuQutuiaNO0+OP5rocFIv+/PbWLlpaiD1v6Fv3nCzMbSFZxbe+D5VGLf4mUrl0mzfDD8iRM+8RmeJDstVMadA6g8zbICS5ySvcw9u9J6Dh5phidZjDiD4oxjYvB0NcMuwDxsNkj870zmuZ7eYsuqMd+eo+MGeZnzSdXnzFd3AHfAtYxVmIa6RQozjYkOmlJo0vCpdpqL7Y/jKM596fXh21S5bEAEKPgdmuRLttlNX+Sk/D0avBXr955YYpowfF89FIAy+qyc4bbsHFvJWL12c7YHPJiKNUuffNI2J0hsgVMTZoabbrhf+Ce8rNo6hRFWOwahsGW5cBpguGMuedVLsxustgvOE0wqD0Zl+1s9A0K2zeRWvLFGnw17WTxZNinBV4gFrVFJMpiWtrqk6fix786/nhDtUQEOu8Luyvoh+Dmtzrc2+j/E0OQsmbCeDt2rIRIKzxFPOOl72c7YSWXgOnI7lFQ0pvK6EIEk+iOwn0EgUytpuaoEwEKkVlDO3+ee/EEiV8mCqkUNQogR94LVyMRc7zf4Dn/ODLrlCgRgej5sYftZe3mIyjc10VHa3feBc8oEtN+98QJlR6zvO5G24RNAlFTicBeOiYfQHLph/gRd/7n40xuEB7f+y+7h0cwrG0MKPQ9L+21oHTGGcoUBvujffKlQleKgbtyiPfaj0bgtaeAM+U9jjs967E+8YY5Cv22nrg9DNndrba4N9wKkEApTiFBUnMHrYdXXxbBThdpWKf6qHW37WLj3PECl9S8QYmEJwuVKKvXsEjB41mej01EuvmLQgpw/RyBlrb+Um8evMEAQRgQRPhVGkcH/HiePT06N2r14eUC90KsA6vQdww9jyS7t+/t3nl0Z82t+4jLgpFYRrk05t3rm7++dG3m0qlacLFf0G55wape5e3tuOlR3Po9Qt/f3WHtrXd+3R/H/M1SdNs2ZoSeYB95MZo6AP8IeAW+7NDObFHiU7AH57Yw9k7e2aYBfyrJRz0B0PKxjX6YCR1xJFlVEoJ6/DYF2WQhDPru1e8bFxtRQd9i/AiTLY9vDQGflld5RSsfxq5OLulgl1nD3e7QlHXCV1y8fMvoE+y1L6ezHJjdx92ZSgQf9z7G94dwwl/j9VdMDeaAnHFzWwuTZ4Gk2PBPOHKxEOhCYLWGwujRxicOm7pgGy8LdkP7QmEOx+TH5TFXheY0K9+yd2jRBgv9xGfgwsEy+7Zr9iKXaKRqcEnVd1o+gtDj5aC1NCjtRHj7e+7vTvNyjB0TCIbA2J1oLuqcIlKhNsxnfeZp7s//fvxOdPr/s5OK713DQMKGB2l2ff9OIYB0ETeHTC6dJrGF9mJbyKkEleJfcRZZzZY5U3SA5pnXhyyyfaMzpPCgzpxuMM6wM2LeXhDzQ6aZLczDQgGQMflwT/ZahtYeN3ZtpnsMbWol0Rw1yAissXPkuHQBRUzBzAbj23magKswxCal/Vu99ApKLegcq7oSzpisZBqq8mlqdUz0cwJFLlV60dqIhITj39soBQEz9319A794QB9jZA5hMdkRKedDz0rLSpFLxoxijYfahfEMrvgQYlUoPIvC75zHKoO0lw6TY7JkHM0sjmJ2VIKSwYY1fVQZGSmva3Ne3dBwxUWduHz0NLfvvznR7fuXr++eRWPL0LoE4XGZ0nFkxxanOo6lgoaIAh7h0eM9ZOzRNua+8cbVoB2Zf1hcqTe6BMzvb6QzS6eAzVCjqWIo3/06N53W5uPHiEwPsMUPTiOcfZU2UBB+gp2R3DsgZYmBaZyY+PM6v6mYi9skKQCP8IjBCqevWfPOH8Wde+tv9o7UtC8rD0zPSA36T1QeTqyEndSYXQuJtt+4IIywyI4qllq/9kGLp/dw5fC2Tq7/hlI++vD+7oznLiXZqoRQFvBs1t6I81sYXJCmL+h/0jH/mtbm/dvPLq9efvu1l/kgnTJkr/hL+ihTSB3/IJv2AnzYDScJqjBZN2VsODRDYcvCKOCN3J0fHMAJyzNPc+Fz+mOsszjHRoovlS8g7hsvEw5OHqIY1L1bIOA3Rb3tguau2ZP+5J9eGj7SteFmyygvNjhLrDv/KHKZnAlknRAfJzWgGi2/ms8sDKYdDoj6G84eEH07Csr3/Cvu0fXob+EomHyMfrzeucpvCT9e/MlClExvR5cJ515VCMRNo9Ta8oT3x7Hviz+apElFkQ+NXtNbkm7rOu74neZ4HZSN2C8AkISQvEjNkbOvqq0ZZGKB+FIsFGemTTqF2Y/5kzzU7QO/b536G6jx6ktb1JYUmiEM+llk+Eboe7mxvQKmBlPyJOcVKOCmIjZCXBnRHcot5rLghhNiOXgDvOFdHYx7QSpMPA+x4GPu/A6oBgjg8egkhXIp83xmfVf/dIVMeELShZEfZylGOEl80JvtFMWASam1e0KbzuqB3becc88zn4+jvz98OAQ9y6ienD45BB6DLrLHe+87U+8JuDKEW7/dX3Rp6lsRldjO7mf+9XuUo6eYPhpUrUbmX9Jy0ezcxTTBNAREqhkohfm25QkedRqC9JDNyyDRU31ZEPY/rEQLvyiG7jloAwTxC/N/BQWpUzLLQjY/8fet3VndSRZvtevEGrPsqgyom1cnl5UrWEJkLHaGDGSGE+P7AKBhNGUkGhdjCkW/dtn77hlRJ48n4Tt6ad+sNF3Tp68Z2Rcd8gsqkrHDT+dyUd7J3yBzYQFmNEXHsQpZweDqlEIab6oTcigF0F3M1SAX8by6tnUG13pGhquKxgtWb0Zp23uTqtPC/ya16b7y8m5atVaMHU/lHYp6mL4d21R+m6vtpBjrdrH3xrX20Dos90BNW8GoAiwtAL2a+xvuSpE2imchiiJ4rOJG7grOlWbVVPNWfpLzSmnUxUgwdJH01hOmJ5w8II0vH0AT/lXeMMrzIEr4u43Ry3bOznR7uCak1kZqS9pjpiSfUylOY7qFDW+WH5ruCv/4hUsMBNtDu2JBV/rL9Uty5+rEBiEi4gQRyfmbd739ukI5vOeTzruRnWqLAgcqlBlZVTq4NoV1QvTithtnm5ma6VstbIPruR/Mk8VWz4QCWGyv+++83nJzKOfB1u/dirC8+DvBweScATWZ2bU4DWaGtCn11fp/GWusS31eIsbVWOvDEJcT6ZTdXuWpZZgU41VbPNKLw77QeAf3T75GCWQyXY5dsxLEAOdaPPSHwOsNKiQcptDMJPJkYkZEHSm+ezZFbugyqYXTsD3SunxPOOofGBhF/0GZxkAi73hnS1BK2Jj3uPWY0ZhAkvTW1M8+Ojkz5pprMbPoxNc8AfHJxc/vVpd2lB5idoByL3AnZIiFr7k4pHSvsWd6y/5Eya6s02cpLzInXcoNiAr4L+Bx6c1l3MC19kTaA9F/5buHvPuEZRg6czgEkqhF5JymUITmBoJwOB1bxmgK29oYxL2sB9fckAEmUskTiEopHAOsLjmPh0Dc1cOnJBurb65ANPk1TQgmCatXPOZggaJ+ReaAaZ9Fp1iRg+dORHOcSFAE8wMEPJQKKRZNXNPbKYu78tgYI+Ve7rqwKCR7OWK5gsTpfu2h3V36wFLqk8Ut8k+04jZq3zSWxhHTzCcspHsQTEEr+GhSGITa9uqVa2xNTqRC86671zvLIU9+ciqibnWkTrWSGy68L6f22BNqeLYQ+14Na5m3JWZs207zjBXjJ5VW6B2PlaAS+tv6w0IcCcSIwJ1LNieku7ZK7MtDRyiz5G38380ZVabeKsVOuPEyd6YqGzSt2VhTILzDnvaKb8XkkIHRaDfPji7RU9wZoujS51OZB1LQYKKoUgS0u/oWBOPSJsf6+ORaDl3GUE7dwCZ6+IUhg3qSCqX8ZHcxRlEEOiG8/KmTCSX7r0nx3s/4yndicVi79Z15LbhQhJjv9ktfh2ngmkm13tGjFkeloXsyEXrj+FaKKuRnmtuHFk2GPigsFRNEP2nadixCaFMCKGwcCIdU4nJ2jtV2d8v6k3eyzQgSP3Qk71goLAEl6pjGemTu41Jqgrl4VWy8pA0bAHNRr4Hpgkr6RpPXPl4i7gOu6mnF+kAm030BQpMpaXbBoR5WHDNGt2o+rap7Kfehy2t6F/LHd2V0S6NyFLWpiS6p3oaiRnX0URH4eAOjSRV9lPRYtfiNoh+I1Ggct/rAturO6sdQce1mXpFXx1t0fiDCd/i8aXY4vanV63wQfb3nXgb36qW9rH9TEIClUx5X2lXiA9ntBlCrQ8sausldKckjD7HbdFR+kbbkjf8SJvdKGcev2sbZ3SQUe1HkK6RYsQrtCWxvQQ5VuCh4Rwh/HW/gEr22lin3cpn4S9Lf1lK0kIYQ3sht21kjSfo9RTdmJuptCq/Gj+oWrRCMN3TXk4G9X9SpnFJA2W2Vj4LFaiT7YKxBRPpqARwuNt1U00IfWaIWy76JSq39HazC40xBUnRY+Z81VguMvpPgkgwcWyuOjD4tfrlxHuBH52e3fQCtJIsynBwAwpiMIBT74h/HB0+n1TOh7lGcbLAcD1K3OrZ3Lq/vmUOELwOaQoTzR3/uCHA2+ou4aDbDGCXP/JLarXEA2NnE6YZQDzcwx/uVqF1mT/Fvc1HO2sbjyRYGP6jB6gJNcq/N1rv0Jr+IO6F/SVoCgx6xstDZloWRAt8hgPwAnnorAvfrj/eefr15kMMi43rjZOr1mKvkcrGIkMVNlJ7Kef5S7Bj+tMgcVWRZKmbLHU1kQONbTAYQbrEfA8GWzLkd/meGvtXqlRM86tUqXM+qUe7SfeqbgzPtIWtvidQsGupD/QzYxVas1ehv3IV2scVjbDTH6vQ4uof5ydPkH7p9B6WZeV6qxLb9fsw+cvocqodwju3X+7DRa+ZlDauFLnE86uBv9xALNsnCvqCGJPZnB6DA/Vw/f4DnITmPvSFOQg9xHb1rWy68eI/dO9bJDmZvl/96R++5b9Zv/ft9pPvvJAGVwEFs1mqtZG7/7azTiv2F8Q2balCjumZYJeE6WJyujGz1X8cUO6s3r9h5jZ3AHcX6lyB3rsHxu1u8oQBTXjU2kW92s2v0VBTlnbz5ADdzdTM6uWjKUVIZXhV+dAzzp2UayJpP5UMImBTMJMcHsNNlFG1klWxrRra7G3apJxYvcM327h3r7uvUjNokwZ99SUsXhp8pk0Ym66t7camQfU6eyhb/E1iWC1bCMX9lhqhJjmofqxaTmyM7QMJF7OrsTv0DPlpBQd4p8oUEUsGis1SVlMxiAih780vu7kGGAUrvY2u+J2R3xoty47i5bVLYSkksrwXvESVyZmKBNuvvNaHtZei/k8EvMwbXFR8CeCtrmmPBjR84ivvacS8XgnX251cgdgCsHrlki0PKNXC+eO4je0xvu0OnZP4VoGtQF+BPp5W4ARe2KuBC5QRGszby8OfICX3foNiuI+3suGBC9Y2PEVURE8AeiZqyGCxFjApNZlHvbn0kZGWo4KRFDIgu2/SYiEcJeaYwFfqIXV28K+gxCvaKJe5tXoXHpkHe8wsGF6BZGgV4QhRCxF3aDgzlcINdUh0DhcTlgZ90C/Y+xyZW5sNK9z3uhZ7B75TSJQ4gpZtfoovEc74yx4On13+DGwuub7ZZEgjZIA8/xnUfUPcOR3N11JaxBmVHUAyAVIg/m39bSSzLxmhpeQd91ZXXzDXTsibzmitJXI6PUZ9KSyYZqUOaNrvMNIdRtkpMK5Wp33lIdYEKhKl6C9nHBeoxdFeZ9Vmxj9oE6WLPnfrmWd2y94SM2RQl6nP2HSgpucSbInV9DBLyRfTj4ZPuyi1wfVtspMNZYQR/jGhVx5f1VizljbSIoPU2P8r4rmghrbasdoRoaX5AwLGXtIQRI5Ii6vzmZGf06irvFLNO9TJdIfXWnwcF2cT6MD+tbbm3/ge+A9TB0ctdRXnxui/EU6IRcGteJ+bRD/jdq1My8VxsC13L2AdP5VGV1p9JNWN91Hix/x4xtIkNmfgKO0YBhFGB1m5ypeGfqdp64yx/tfNu875kli5DH7d2F9BT9wgybDYjw2F3/YfTb36LxnkScmnZC2N9I3UzFvir9j0LbONz5ecTPtLpIgckidnzfPFiYsa9vRbxrPq34AUcloV/mvSbI+zAWWEiD67WqOF+VrFnt9atx1ImwAUsJnm6sWn4ht1uP/hGj2f8EAxkqILGQoDBXXyHyMi4PAXQ+pDqIv1TlzcRDWlvsvMo3zbglocqAxV5NR7z/4pP7AgDgbPxORh98RUCimTABnNnMfhnAIBBuvaLvibf8uX0+2V3b/d/vFP128b+oiWE9jYtNJyj+eFTiEAfv9yyAGgU2YgYzWcvqYUc/NvQK9d2f1hf+/Gyx/f/wvAbPF7afeHt9fQlT9ev339Drv1T/iB5/8EAFz8EaO8fuf6nU9uJt9sTe1FdwpJuMHTtGDnAYVEeR8ofAWMjcI9TgU7LEF80sk0G7b7tYRdUNCrieUhIvcs1dDkeNadKBZw8wfH6icIXHmtm8NvXv6yFWszdQ1D1yhEeZ2q0E3mWVzahRWJF9GGbHY77UbWZcvry0nD/AMkd1+naPmaO7DXGtphuL20tfHgmwQsKlHvURW19nay9EXkhKnxrxwIvAyZou2ODatGik8iZNs6317SeIiVnH4r4o4tnjZo0LVr7SAVNKF5fBp2FBmAm/Zue31nZ+PRA8136jcp6PnRITyj3sF+wx/QSEt60zhRWs0mMBmnIdzG6FsJLmmfOMdgomhX8eYrO/xKg3mVB/T4Pokbgl9vZe5SjLdxecMwbmvSLYEajsFGijXaO71rxXnWrJixQ8FN2iYikb3eCGLHKdu1zeCrFa+7IOJAoPB5GrLOtLbvWInw0lEeZmaye9bPX8VRj360xOksOYrzrLmQfCHyoeUtffed3L1eeHHovkfiA4bJyJzpieZxRYf8oeKKNhFhVkKYERA6N0XHhkSAkm3I2GS+c9rmmuyShCWft0XaawE2WXN+1AxMDqukiRAFwB/T6lMsJji50iGR+Jko+XvRO5u0YqPSCnlv+VesKTcjdc4y4sFzNw9gr4imuFyRZV+wFvOneLrI282+wH6RD3T9bM6gSkxup5lB9gMRBGhE92iYOf7pppvVPORHf86G8uDvYxxddXRMSdfVy4OnWvJIGotQzIbpU1bffuUIFgkk0Xws4ejOkA5rQv5Nz/feHNoR+/YC18MxLMRnuY8tH6eYPeKx2i6+pymxGOHXXMUgzuv0h3uDoF9BCzbVAf+GNx31DI4RzDAXooA7xhy+VeBv85w34HCQ3ewlRw1+OFcbyxNqDSdmgrUpRr3Hasoij7qy62OXHbt8z79iKpKYLXcutGcMSzQ1g4lUE7VOtM7DPKOyqg4j/cjJs0dZAkUaYm1w8B6Mo1qR6im3f3Lx/PxMWxwQ7L4t2mu6ZxX72FaSAAqpYuDU5LvDZUm/OygJ84lXpbsS9kpOUPPDnQy8c3tuJUvjViy7IJwePL8ARSWbOL3TBrqha9faYkS329RadeLdb5oa0cqISqSfcWF9ysJD7NhXxYoIHUyqGQDi/SFuoS7NS1yd8zq/c1faTfamBP6KD/q5J8TBA58ROXDismoQlIIA5RjLxZvDdrjPpP3VwdG4a6+9rUvjabKrZwBOrp2AzjZ+7VqO/LraQaxViztwtjnp+vmmZT6k2Hp+CJw16b227JR1EV/sFuADjt7VjvkWaBivzldMukz0t+dwsSHXvn9w991D/jLHBoW4j+gR0ZZPrWlTH6hLzxIDkUylOzxlRqpZ4x+XhIIz7hq+U7JVGDsujk+MOBS3Kdx3+ieV0yDaSOcAemzZlS3XAwk5mVmpVGu27Mw/n1zgEGmkg60Nyflzhs68IoS5xItiHXSPyrfJE3roq2J1jsOd3OMudumIxqaZTKR16FI9uWfTDjFgiPCkU1d67WWPHszDfrb3EqjLVsKj98KpLiKiooSjb9To6KhJQ+7883mAr05JGNVrHFXlpT3JuDLT9jBa9CzH4K29WacKNvthXtPD3u1M3w13JqtSJdmmcXZAm5DbxWMx9Nj2OlFrCUdpemuZGbsUcEKbeJkPWPj1FF6GOevT9kcgP7YrA/jEJWR16Xs+jcAg41VUd4sfzA5NgqynSnERJGAM0UF0PiUAgoCzFKaG9N/NJxGg6tFn/Ybn6YDnzxo2OWvG1Yv/a1Jh6VJHzzIHM932doQ/JrJPfwyj+2wzvsetNAj0W3yErCeJMnI0/nMawteftOE9K9u3P3E+sd3i61J4z/y4dJKdLjdnK4wu2ztrO0+2i6tB+PF1JEYvDiGA1GOMrp5FN6JzWwPilTZF3gfN5MhGYQqWrjZNe6lLnOq9Hh7pzlDLWtX22b2wfo3uWWa+gMJ1JKzRBRK+1FDwb2xvZh3/NDjPZO9iMHNwUKiFeXx0A8i51Tf0/tUkSX8wHqrfHJDhQBw/aHEGWFszHvv7ByqYZd6+Xtt4yL5z4nIP3WvENlaeX7GxT/xTYnottWLoFYgZZ6QQXttoOp0Dnwc1qOe+BHKqU7LJQZvjZhbzMc41X87H6BT0h6jQnMIBtg258vEbH5p4s7WPN3KxA009rdTj/OYhHO+OJTuaO1rB4Pa0ARhjQb86+NJcoTbxCrAOd3G4CbmtT9cf7Wxt0KUC/hRr9jqBetTXrJ1AIPYSPX/4cPvpk0c7Gw+fbj5ab5+j8pZbzftYoYHtLi9p1oi/JA7D8oc4pk8/SPaBiM+mGnEEyDyN183gyYzXgAqXScMdEaqAMF/5628JIdWhLreoYi7/ySlj6OaSQ0p9vKxBXkxn5RjQZ7uyzQAB5CA5WgBH66vrS//NCpnyLPmCWJJ9tRGF7VX3L3E1nkNvVqQjt5SVjOrRcejQbf7htT/YFEQeikk6oXH0LM+SdGBgREnkR/s7hbIXdVaqKgF195sdR1ga8po5RpylpoC1RpRfbJA6u8uHIL7MOyG52OGHz38BvCnOUfxTjxuWeQOKAk3p3mLNbFRszTWRJpnK8U37Vf0HdK9pXw/2UamEHMSCreQNKVkIsNjdW244fZXNlLp0vpmyVwPLwhcv1MbKhafeuPp0tNF5Dn3TEW1cv4j8CKL318ZwDO9rR2caQ7+9JZRlFfmET1qjVbb6ZvhK9miIZvD46ejk+d7R2tEhTO6ezqg806Xf4w9devmTLWFBw+wlRaeNhaFj3JAo7suLEDIQxxMPW72+TbuxNFhqbSt/7DnD0yPvVtmjMgbvF27v9JIpP+Q1YSI47oL0bB12v5LW2c7hfx4kM2nKvQP985gX0u3WhMB1SoX4S2ngLv8iBC6L0iAycaxbeFeMLhe579fk1zDzu2UGypR6EAfGa3t4+QHUMozHkbnIQS2NWl+WKIgSYHyLsxLkLzv7SZ58GVBdGfNuZymeOaCuf+eJkOntrw/PRafneUm1V+EL4lXfaRn9M/Ngif5fHCA2xC+Fm0NGQgy0n1OlqhlNyTTYuTe3/JTAxfIZGL2YT3bATdxoD3r76uQtYk0wFryBUEUtHtOa5Awft9Zk/1cOpDsyiBZFHVoQjyxPTPVg8fwTlBl/0jz6FlgwWYec/wu+cGDbgK4i0tbCVuW64N7xpuBwdwtRxW9gR8UdHqrMi1MAZ3iZVKT1LDWLH2COh8kzkHAKPO/kEpHqn706P39z++bNT94j2vD8Mb1qYMtjpomNkuD9BYLWjhHvc/ozN1CdBub/sh1Jezx22S1CDhvnIT1VIaT11o+4pLQ7ViDyFfd0H0UzyIt2FQS3wz8MI0/CFcRz5vQRIyyNKRI/oyhbzc/yvpmeZzhw8cVLIT9r9nvWfJbmLTjjWbibLuhW3sdXhCf3vwvSnFodN4Q4ZFNijzox8B/obfk01haNkkCc0yLNWRStkoPUin5IkGvxFiAyONGa68v0aoYVoXY8S3BPig+XnaMjUyEdnj0Sx9H+RkGsMv7YpzHEzqUSiqpNCmPnJGbZBtwh66SZEnMxa6Tzz7RR+pQxnp6JyZIDnX6mDwkSnq3I8hQ3VwJM6POnu9LOLQomP74hd0d4SQvhJ8IKEWbUYcYT+fKZ5uPEUzjgVge3ibFdDcQSw7Z2dHTyFnNsCNB5Jjk1DgyNPUCuXvecr0v+ZqQjMdByOGvfe3XCEGW3kHIqBWEEAeuRIEw15spPir5X/6T9GAl3ob/f+7sURswBnTsISYvl/dS9FyUpp/jwrZoHt6UoElN56NFx3cFRSjydjPf0iZZneUhtg1gdo6SDxIg9+EW0pHtHvCkRXKLo1vYRcNXkD27/hq7ebb7u1tYMTGdOPjI4zVXb/1RokQkOn9IOIjut74GHfjYLCjCdeHY524id4XUGI7eCTU9P+D5wJN9gq00NJeZ+ooAwkkRTP0d3X9BjgwuMWUbe5eN3mk/ZPA9IDewLtEMYSSZFcR0Y4uCxucOsYsnKTk6Zo1hAa9hqJQW64pIrTLqUgl0GOyJvHWxLgKmTcHaH0Vm20WEUDKSPOo0pxkp6SscVbxq1iNGUEw63Un0qNSK2Jc5yt6krIVT8zUsxHEzEF0oosz+1yNPArwujVj3uJf2tOjEDs0leH9zMPOwhHi90bKArw+IWIPInnUjTMUibVcuWAPRH10L4FKfgFfMwWKiKc51y74ZEJuIqDhPgsfqLtqU6S9e2LcHYYcywsrRlu6cznL/pwlRW8r+zwDW4cGq7cQVCCx0XtUhxpnNuJU3LIV7LWVHpHjTGJTqMtxgJBAD2kC5DAkgBosDEy89x2PcAqQqPR6U7ng1Ucycd7xMtDX6GAK4wv0WzNRnx7mSo/i7T3d2RWueDh/qoDmd0QgXCvVKPfCEAlZKoXRl7JITZyr7ZyooSpOlKNGdFx23wj6yDEmHOJGNFlcB7RAoLgjpNAtL4DGEzCNCQQRMhuwL1ElI1ZFRimNqxIInX5Lc2g586L1qaey0oc+lXVLbo60pKr0Q/Q7fvnR9STs8sNEM38/ERDpY6Rp7VboFlKZNvbtVVTYX/Snqlx1wv9fU3IlgAw+RVlx84j8bW1kme+Plr/IwMU2uGjkebwulxh8lM9ELklNuWJe32Y5QaF9m/56aUvyhgUvST1PC2p9TpuyU6wk+1v6UH4RzVsCJKAIwRoIZN/j+frEMtMUlK4S8sMMY/S4HlXuLhxncbO7SGcOqfE2D79tJXf/7zra8olPo9tHEsVxtJIRQZYt8PFeEt/kICBjgD3F76M3+IVz7SKIky4gspLeHzdF3C/t44Vl0Fa5KXzZ3da1CVgMB9o9Stz//5v3/hsBnb6w+/frq9vvW/Nu6tp843Ws06UG9TmH5xcEvNI/Kn4zjY0MQKZhgCCzV4Ytzefbh2d/2hXwM7JzDZhad+/y5mzArJ33/gwqoQTrZs8yVbtk8YeXIskGuaT8Yef/gPXD7ygme3hq1sSi0rxuNRLCy5yruKyW5oUY/T+A91So/93X3QlBC6pFAxbstC5/kK4SEGCTOrQHHLptjnJWWMh/nG+9OsOTX3VImdwELpv04VZO61NcyLNfhBRZ/4WFUqfSe4qaV862guRU+HxiLw1eu9X7ZqJ7BmPc6JsJ4vxOTYvPEZyaaezlp1HplPSewO/lkyq7ieTYIP3CzeEN3iw47WJVd7TXqb60yXtagzW98QgYkFQC40JAqzZHy1gFxbUUbz0RvlbpOXNLb6oGSbT+opKZFiMxo327S9HHSoSHd0gosKiYyVyVnRsZ2TE0+d1QakmxWbGPwWFCvqvcPwJHCW4pmMWGphoYpSSt24S81UQUN8rLqpGedsdj+HRSgi8G+1EaQGdFTeMqXl4VJLMT01ZSxUZMg7wabVVZV4BVVu3H23yXvLPu/cwask3Od+MkMJGFm6REWeA+kmJNcYTii4vC2XS0Y0pOFU23Zqb3gwnPGvWIFVxJUVEUbdpYQJqrvNKXqMcPgU3ACDgA8a+hrBV9ONY5OvI/F7Tre3fhoCSWaqdJOb476MwTUwWl15vmy+xpnF0pYGa6wral3lXPi8YGX1XTucjZ1NUqJwgtSGnZkVNJ3vS9agEafUxzwbOZgpz/z3rw5EIZZ3ifJPFHcIrps3nOl5bFeZtkDe2MajjslWBPKUqI8WHrUypNmuu+pRNEo0d3mIkKVl7B6nKJ/h7NLsqxx95bbT1rHNSF6VJcsu+A0zz2K2f3RMbfeoECP9EyoiPbSO9APQAmV30H40OcGDGzyPWCoTCV8aJ0yWXrejQ1SmwCpcPYCU/C6HX1qVkwDMuuWMdImwAmVbOu8ihYuAnc69b6iF/athiZoTcIb0FHhlHOLXovzpL3rL6FxX1S7GiEzkNwnulRe1VDiRgsxK6hybFEJKeE4X2Tix8IqZlfRt2PTsmpgayNY4DSSRMguYZTSJdCHzEMFl2XFqv6kWgryyt7/sATrd+k/jbzX/tPgMCxkRzI082u81clVRcvVKn+T3YAI+3oxwrFGGAS6+Mg+2/8EavDq0hFrMfa0KWiahA8FqOmHTzcBWC8/APrQpFHEqjyTpujETfmMABlDPSVMEZP9aOan2U5frtmodZq+KxYe9xCgUO6g013rpjc5mtM4qudSmXS9xFXs9KpiJnsBrqNqijn6qq7vPj/X7MidBbfXGodhXz8NVUDarymBDRaJabEIDiUyh5oKiYaIGtXe0R8zsu5K+Kldjtccz+iMA7iKsS9mipyba7DK43z6l62ZkgSn2Ug+w1zE4m0EpkAayTs2Wcyo30aFZAAdV7HZW0pqUmfw8NVXmr9Das2lydWpOc8vJEj20OhkWO6s5Ho6cQuBYFH5/fbOqC2zjqCnTRfZpE52rS88vrzQXblVPe5o6uqADk/YX1DgZGROdJpc6bBX66sNyJV50s8ngPpvP0ibVpSBrWSZek7peA1hk5zNRxiO/O+Udp1CgF7gL8okqKk9poLslTbWn1lcZWOykLiia+cM10Lge2TBpMaKG3zN/SXNK7JI17iMoKLlTKZWgI/ysn8KsrnTg2arwF3qes9/Y6FB3B8UEvhApJ15nhWpxKhLLoXMdF3dBXCwU4yOIBTgXkcsNgAnjlC3HDprErmpPxTZyS+54ItMWFsTKnnzmizP20mR8Ccde7ABI/jlHhUZ2ZFzyJmuI+Rd3O6oRezpsxs/unQAiHrDUzdy+6inZ0lHQs+qHRTLLxC3XK7QtQXsiEnnL62uMogF5kx5Zv1F842yH23k4oQEMY4DlsYNk0hQxfJJjRSdtYiwjKymOErKq52eQ13ObsQuS4wD/a5edHXTS0OJTYIs0aDC8iBa4aBTu5FCct7Pflp8TmlTrSVt0vZ+c+m5Ql3fZjG0F5dwk6pCXIcIVaXWbrAPnxBehwgkFnB89iMwPSKZC3EPEwSPdDZ9inqtqJdJgY58ypd10z7t5Mid7D8eU5TnHlHA2eUlMe/DAJguJRsJzUDClzbEDV8vgZEmd24kR9wIxSw3YCS+vO4YMu4xgIk+ndW59AIROS/QVSIU60M+WbgFEQ11rJ2CG4Q6i6kYc/m208o2ldceyeMZCQc4CEHEVwOVdeoahFX08PjCnDDpaSNQTvipFpIZaKLF/0+OX99r4/GEQG+eiwq2X1FgTMvIoCxQQUT74gkM8OhRLsKF5mFXymkOHKJ6mz58XSlIybWCO4QECAF5XuCyhDe7r6c10cDLpFhLHtEXFCoeWPbNYP7XRsy5/qhfJo0vdZTJtb9WLTKpvcy86VTMPhDqq3Qfts+ltpPn+Z1ybzJFAjqUlvcjuCZ0ZBPXMHXLRdExVb+LribZhR1IvqqTcwrWnkT2JDhr0lkVC0F2x7U+ERgYoY9Bgl53wvuhPehyawcpm9jAxBN5I5jDJXFpdd7pDG8VzlVyuKC/hLqOGuWfTyYgbiF93bIZD7TS8psUyaYD/DID3L5B7YAK8z4c024kR98nDdRhDE0jXFJkL/2LQ+P4FgrtMZvVPON+7y1C+iKmVRfG3RprLrwb5heNTGrOKBLViHzKEIySVmzaaGRh+rJwaPX7M6bWy17pV/EST3QS5CySgQ7iO5G307xcniFpOSHG/bB/+A9RvAvnVBs0Vc47AH3K9jy9gOmLu0JcnSE/Eavma1TmYqs/UTPU+j10D9ni+CStQA6f2T14gQYnKA2TF1EqsUjR/8r5E1pj7Vky7qC8k+YW/aIGVVYq0lb5/KIFraGQ6JN8M6ujbA4RyW8KOdB9Jhxj9++J8/d8v9o6ur0THgzW0ehjSFe9kCuyF+rMpr9oDYl+5WZ1O3SA2t9Lv975FGsB1N3QpZM80KIFBtaDooIcCq9eNoyiIAte24V/PHH9TGN5wcmPH//7W5uPHgE+9+wQoquLasGwlnTCZ/8b363e3N3a6058g+iZnfufJ1iNUvPn11wad19cwPOQNvVt7YTdCCp+YFYg9UeecYOz0OLnoXxJXlSOEilYJF+QhKYRoliY3fbM7G7VRBqZcH41HRVZsiXSiDld8ye6s0nvPBp4KN184oHRSpW1Ig1q9nx/lLTJOXFuIAQJhh+Qh+rEG+2mGF21h1shFdhBTFaDjbXo6hLmBJ8EwtKIGDU2qy4kXbE5r5MXVlB/BkOWTnxoboXbPCfuykKkzSRWZEenznn6AjIgz+7q5z86eAp9r37y/x0TXutIsu6xsU7xYz9I+Yz7qe8DA0tC+KXx38cHrAHkmZzjnEkcmVK1TOanAolyWV8ZFNuRaGFWBYXBIauogCcyKf7ZWn5b0kK2ZgskZWZr8bYcK5XxC4EIO+cspLCLUO3ghd62xIEksuHx8AW3oVGCEF3ktWL8pGYixmw3PPf4FGcAUJTNhAAlhzgv0aihPuCJOovV6MVEC3lVMH6jRS95Pd1wGtIbXnOM8iIFhQSjNCQiiAMKuPV8pG46MJYqtIhO90mgi2IKvNx5tbH9jRswMEyfOlmbMuwKLknSBY0fjwnCU9PXo+yaUIMCjo7ct2JOgM5NwcOVNYw/4TDPjPxmHeU5C7a7gFNwUBg8vzcfIo+gPzySh0bNudRwFSVQ1XKNgRsK3XARGRylyUqjAcZ2djzdmmVoYo2wGFDU/r1TPNdT1yuq4WU11UJ42KjJthy9x+MVB1wtTCUuihVB6+TARsFahXHSXSVlCX5zHsn3zrUChCSFsomvuZ+GFmnUSnxUJhg9+lDQPs5KrK7cmO1YqM2GOKXmnxsjL5ygxadY0nSu3OOL+OvMcHeNAdhuhWqJyH/KETS8oWDaTtwkPHi5bzQI8TQC87FwsLM8y3qYbmagYjDJdNprZO/k/ZUAdwz4/LC4xFaxnMhYT43w46saiToOTwHzor4XszCGyZLCRCuaiABnXzWfGc9KkDfN/T57Tsn4J16NiZovEGa3IZex6iFsLVnUUe1vF1HCCXERcZn2SSOjUKYXOyJnNNK+JbtnbcuUZAnX0YVruiea7pfSy7GLtBWu5Eoe5YIr/U3lM0loDloSTysxEsNAO9JjAx5FduwYkYqTHxVOmW98GBtJVboOEe98dHkvD1V0BXUeSGlzoqbJqA2N0r7IcW9EG5sWs8dNB68wQvmFBHWkHCnyH3DfY2DlijJexZJoZkr4r75oFh+q/ds2v3jURwPbrljx+KHqLLX82+GoDsQr6s8VEDsKeGQ/M64MO12fQfR1RYS8ZSlOeazqoqWKfjlXkBEWVcfwT+KnlLcHCVCc2wW21HF4zO3Hx1GmPwQ9XNZALSJehfjWtiaa/yWLgnLDWuZLUtDg6ySEazF7wfihKgzwShjC2Ky/yntKqoXmRi8HGNTw/sWticmyDRZYFKwGWUf8yJZEnICYzIH+u7iMGQbKr85jgIq8bpYXQus8I8FNlLqW9KcfqqktlWdOxDSjG0JtfRX619gbiq4GbFKH+kpm9hL+GHb4TL3iZ6zykwOBZ0byz+RsEbpJdlEGDtGXakdji0Z/GiefKIIrFA+0qgaqFxMKXH70QDHGbqmWAfccRpgvJJ+/5SQ3smlLHX3nPpEiwt3LzGcKQ+OxMl2Eg5JazlnYadQNr3OLPdCgwSHazkvwODCWzwgMFttHxGbIQwrWTFcYJ8U9S3m+jge4NYyUyKQnTl5Arpjo41dsHXmb+J0lWFvqFyHhrNEyPNAZD3zJz+jbw19Y44IwH/ahdCN18pKrT3gDfHzsTG1BFhGz+EeOEbs2Z4/IarD0KMK3lyf9+fSQv4BRAwFM9QdfFyDYupvvDC8Y6RLOXcw3Udxh+o+yJfEuT64+amram2SrNNFNnDjEEIrXH02SzGVUn1k6rKa29VsIHl3zfLCZaiV3DEwVOMxnpqhFrzVQ6BN7C8qZF9Paj8px9vt4I2IIdPDFUP+Ttoq8KDOcLrrSqI1Sebugvlm+okUvVZLmQ2GutTF9lq7ii+wFEoeqk7OCD1WDXPihJ4FB6iN+pW4OhGkCZL34MrGhCC2OkH+hSDyYFePYIcvMDaoD2/tRoqvk7LG/DLIit8k7i+1aZRrhEI0qhj5oDp5Au7AkWWj8lAfxoik5OAerKQL5VHGxs7m+m6sSRI/WZgFqJNz15JZNPoXlKMdZIfyeuDhFrpt62NWaf9hKpf4RZalYIORHUI4/B5QbwloMrxruo5YuzOJx2ETYi3rPx3cjnI7yK82/JaDhgyqhmUeDFMRnlHxpLkuiBeWdHoSomAJ/2/NVnS7+8PpKb9RnQ4qzrH+74Bc9o1EZu+8vXeZyKXnB4ts0Y1EaxB/enm9DBPMpqQGGKzmDRSKnbl+jbRJZl7Rb142p6sCvuKIBNrFXe9oXWqmWcSgAQ2DMiQdCCNNW9Rg4rErjssxb9YLMb7JIp2uB0e/Z4D+f99HjiN5UkpMspjuH1N8orqQA+/SNwoQABiQjWvaV7mwCCNtsQXaPgbkXmUSN9joH35WAsX6z+2f2qPA2yvlHnLPHGglVDAMsxiUK8Xq8idFYBXCCMnZ8QWgqi/IlUrM7GZy9O3hwsdQo7d7YacrozZEZozIwKHOfqhmrAXAGO6+7F6SGAZyy6qAOCNOXbM8qOvdpZYnDE6TTjqdLNtHqGKeEc0zfUocFKlZy1aLLZEIYuTEHjs8AcpsineoV+hN4nh9IWj2VsPgs9Y6ABabFAMlpYoL9LCdgoyWpt+jLDz+VQtupXTJAQ+s8iwAE7qXOruGweNX8RP0xCHcR/w8ipQWEeatLdMxOb+ti/jv6Q0yLFWy6weRruRd3RLY8naEh/ew3Se0Zu2zxDmjnREBuHiT/xTw46HI/3o7SCtr6XpQqVwadcvvLRBLdXVCu6i2xMU4e2S9ee0oSBcQ13QXey5TJ9eZJCOowbsmnwvIuh9R9c2bG0NvLJypgCriXWLfYmc8qSCqp236QpP+5SbIA8nWCeMu50elyDXeAdFp5GHuCVjcOd0zzgZlUdExDZM0dCC5SW4IreNSPTCVdUxQCyWR4jSwlGg6E9ZdfyNgCPYdLmDn6BmmiGXDrgqTeoZ6VAqPm7yB7N6Y9DZbTChmTZ8qxdWpPewqmYF0ihhV5zv/VtV8U0TN8PT0yOPEJQluL4SjwolQISQb3LjyUWcxCehg2Py6F1t6LbTjeAjp38EDN5cXab69ilQY714lEBqpsfX4xGLJmM/NIZaIlv1Qs/Ap+vXZMlK9UBw08KlBjwF2BDwMUQrQ8tIDfJwelzN4vlaKsszItaw6t1ZtAgm9NRGyar8ktRDm3rr/YMrDDEZOojOlRBk3cB8eMMinEnQhRF0caOE73dG1BhF7IceJKwtTEwZni48yT9s+Ab+hPVVw2izcuOqTK0TqVKjU0iNgNgyt/iKlZxq5VdlS5U2QAtUr7tVf3Wdj0yLCGJUQvH1vVMKQfvHxy/042DFUpZsyDE/AzGsyVYYu4lgZjrg+jZJfsl0D8dnWpJrRNQvuWniQN5aTclqGvYTzsa6ZH1YNpTCgnz/WnaCHI/Xda0RvqaOOzApuLE2XIQWwRw2va6a3r+yrUDAzY552iP3N2iZlSmLCXDvwN4eMOUYy6hjhVMikBJoWpQMhJ6o45IBg+ICyStRsUAsXIUjSnekjdyuZlZ4fcEvXRyVYu6y1ym8BfHLBbMuMJzfBl+q4rSeskIHy8XouZIByObIRQw4UQgtUDrlDQuLo06O2M6qCQpxUUhV512SX60mZGf5L4epiQSHQ8WJoGcaELdcyrMo/PWjc9sX0xyVUwD/Sfd+CiOb8QwzvF74SvJ+U9XtTRbc2xg8xnYQoOUj9cTJ1EVw3pRg2cqvHc1stJ/IV9XTIgAILa6C2Cn36HagEMa/RpJrvCX7XIoSUR4Q0zzhLQiBj28+E5tVH1yqV75epN0hGzWcpjUTvQ5d5zTietpMcderi2eqZkrPm/iRbebdUOnFmtpi+anvd0Cy1vwmPrZ1K1SsYYp8CHovtSgDKp/sLZvKx2laU5zY4Upn6fWaiSJBn9yTnoPijEUl3XOOQvAmQwdMA7BwS9voCw6Q8K8oppwfijCUK6V7zRSm5QuI9DmItmgsFu/hRZWKJPYCUG83i0DMLJ2zPPy6ryHEUM6+85io6R5eeIJYHwoYTi94jYkyPwk2R1nQHwNY8XtahWeWd4OeaVLNuOA/nfkXsZVSNpkN6b1L1PCHRW7JcAV5TE6yISFqyKjypPmlqP6CzOB1IJeVxRt6UiyaTo+hbdvrAhsffr4Az7HFUdWb13XqOVdbko8wZlUHNQb5wcwbbAXpr97/HDt3vo3mw/vax47CurLaYqEicJZKWlV9CHSeEqOFP3FnCZWGFHvrzVp9TK0owcvoFXUX5qhRP9WUqF/mwnsyenRsicWSd2iVLryww93rv/wfmV37cb/2bvxjx//dH3l9g9v/3T9zg8fbsLbWlKFfL/91LLm2PHik7V799a3BYP86cZ9HIpCkqV1ltpev7e1vpMKs2Q36FZ6/dH9x5sbj3aePtl6+HT7Fsv6XLRCW+sPgKLLdzrq9ub++tdrTx7uzJTYvhX1TyvGy+lXjmZ7ePYQ63pKuUnwgySxWkreRORrfUeLxLQnAnWVSuj4l0lulllie2fr355u72xurT2AK/MtmzRMViR7QzPmfhzsaPSmPVKF8IM1qYcL82D90frW2g668PST961c8WTwbWu6YOmau0pm3piwxZXeXpyBmxbmGmQubRK5HqqvJof9uRp9MT71wuVM6179wKj2RPyoWxSP1tQ60lXl3iSUUnVfBUH73FxT9Un6WKYKjz9bspSnx6YpCUhdQk3LyO/Qgx5sNllAGZ/mC7V3thTybCBQS79FEKiXXQJVXvHpLs7Rgsnt5AOtv3gFGWwlndSEyq16YchBuBf24E0YAS06IRKHpsKRFfBbXoWRP1k5cN3Ss5Wbf7tNwOlPboLOe27I1H0w5+h5dBsclMR/le5H173O1HM47kkkybS/bDUxYKT6ViTotXxp+b6YmSuxMvwaI+suQO1cBBDiBsgPGiticBKP29o0K0uLfrYltoi3fFCM71YVZFtSdWLMy20bLopMADd60GJcRSdnoOt+iyDBFfgciX84p7z0E2p5CyhEXLC8GByGGu8EQtLegl1hTqwzYVf41/KHyI/F01+atEui4iTrs29QXoQdyx7G6z+CWEpgmgMHOIZ0shidwJMA5mdNroWvt/Dg/slrODXClSZ24Q+rugPTuVzxQF3s4CbdWkvKVyTZJ7IQSIP4hA+AD/TJe/7xYRX6KLz48IwfSlnfCHLgDs44Vk407Kc0a6b5tSdMiYvMYJLPYfmPcMhEIywDsrCvT6Og7VjuQJYwYBF5mUhvu51pNlZoY9t9vfuwGPALWLHKbjX1gojwDvCYkRjYiea3/gU6XhbY2g7zicsPvoAXKuFpB3yH5lhPJBN2yFX8JZccGlhuq6NUyz/VHvtOl871WSV9LlXtpSWsuViXtHDdqtlNECXlFEXzXkj1UZ3VS0drmkcDiB7tXUFUYb/gqSG5HEoSOj4VUXTW4Kt3ilh7UwriwPbOqJ7I8F62hBAkgYl3W7qUCOu9ksGRX15zE2GJ9kGxZEy/Pjl9frgPqSfgueLz5v78WJPPm1l/HvlEFOSIedtCmIsYA+hfpLkGlt4dIA+VVrAGszuA2uGCsS/2enMNIe6R+k8T/NMrheUe4uiphNNZ1OqqVfQYPB8iw56ufb2zvkXOavPR/e3JLadgBQf791p2v5qBUQsQtWaAUzzE8DlkElnPmygZE6nUiGqybW9BnkVaT/KuCH963RopCbSkKOobZVKiUITpU2WGyuBKv4sAvszF0U7n4HZgIZ0CENDDphIjdVnOSKW4RnzME1EBCdRxLevs9HNDLkpXtd3TWbghKa7UVPSiSdeFA+3pjXJsR5NJlYe7mkPEVKHn0oQr2BrHaM+ZsziSX/a5J9NmUBlPKRQX3yvwZBCgMHpHVrDaZi9XHIKsGKpKP6Ns2R9fGZxQnaQ1nEr2hllSV9aK9estvmv6gQ/DPtdByt8cqP7lIu1tZ9O1mF4nwsS4y7rIZ9kpwVLTtTSdbTOE926Xelf3WuqiT2TVA8O2GorMhF60yHRF3FWbZXgjxsr0rvEDAUL60VlDBmyngk+YFOrvlef3p3NsuzjoB+cjub+M4Fkfiur88q6kW3umR3PyT/Lp7ZUgnGAVl8mI/KFiDbHoNxqlUGwBIY/LofHDXM0Fha+CEpJwloOyIg9qnZONLv6libECppqSKfHq6GfT66QCLn0VBy4+r2q59rjLAG+d1ZkWAWd08NIm83iOyTGeb8OXUSbIWvoRsrN2moJzvjixpucwll7RN+YjHGJ0TLz5XHSdIKwkDH7/ignySMigT+huzsRP6YU5itG1ZH06MQ0rol18k1gms1aM1l6OyNzs3r2gF7Wc/hV22ibaCBK0eCAqX30JDvr8xKhh9e6IvS6bdW7Dz2kqVJeaqdEVDpaqXMMm1b4QZEXsFp22ylsYCrqV7oTGtCY+oA+hoZYohondALvXmolOasr+38EXb7DpkoZ+busJB607lK5B2pvJXSgeQv1ZsZ7PBHhK8vGZ6jTtM06PjOcKHtxZn291Zqt59cFW+/DvtKSQtmd2Z09JVdHO49QsPJi3pNpv5pKlv2aXeoCaTMIIzB+3j4vhIqW2Ot9qYI/+bIYOd6we+83bACQbVW4rfluoW+84GUFv2sjQIcH3Ic8WLT1zJ5MTOAxdsFWbJlhlnBMqqFC38whVoe88fwcP6Dgzx+nMHHlqNtkX9npVnwr1Yabtu+8kg1tKuprVvUfAib2UWH8Eic6K5L+LZg86oGhapVCI6fEkh8G9X9pde/RoE/lVoTS3vsPSp3/Ahy29tMnB2xY7Z/isHBFwRA7O90jaET4HJwn1Y+mvDyC6eArPdElcAxVhDZbu1a4GAfTTnmjggIzOkk2ifRcRPsOtEcyVVprBv/SGvCL36aR/op7xe0y4AnPGSWaSiY1E6J+O1QfqR290JUq16fKL+/BHeugmrY0FoaQZThZg347ptZ7PmUXGfOp7qGwAJgvgH0tNhsWlrhepLkAZ37ZMIh6FILlIoHw4OngpQHdoThJPl4aQYOUN8ww6T8ZDFQcyjsygz+C+JpW13ZdNvFxcCy7rDMo5NtGtpuST1KQvf2aWX2ozQ+o05YcHIuK3goJqACN/ZsA/8RAQDFhvXDrIC8h3dyitmg+Curq2T3xiukOlj5XDaYXzSi84hrCn1FjJkm5Kr+Hmo6YJx0H8tH+qevXdHCOQUi0L3RA32DRjJjIEipdhCItqbE91EQzqkBrpaeK5zTWtnUfniUrM1FxTKOFPGy8DbHJoWtSJw9J1sQUJYZk45LnnwdtTOHaJl0vpbWRAmxJUHUz2PvBblTo5Y9syB+/iFS3tvkrJsUwJuy9/PuJE15bDI8QsfA2G8TW8DxlfdRPaj/2T1yME3xen796cn3w5AfHV51S3NHOYVPLNwS+4XDmJJ2/EFLOP4CTLff3m4hRa5mrf6/FQrUFzPvnm9d6L65CCX+198eevMD9W73UkgBYPic7G5Q1cx7YHphsI/quDX0Dy1eiAlrQzi3TPDDZKzpU+Jw83qSh9sEkSMXJXJyO2AncKkOWN7U0XS9QwjfeW8jlBJrXbGev3EjTE0LIefAtjTMxkKv7Fl4NPuKVEW8HZQjH17zNX72f+1PG2NR6KuSHMeA9GSb9Y4GfUu43jxX1syEOogYNxtqDy2ApQVUHLcv4g5rFGBSle+oYplosiIPh9VzvHl0UW+W0hJZGoUhzwh3zmyME1SSAWO5tEvhyfepxK7nF3BLDkmOVt85SYNvXmFfh/2T3jrcPlyaKCiUaDYFiD9pYlT7yyOAPJbto6eHlxtndU3gW6vVRLZeP+wdEB/Zyb45BhfTDOkmOVi9UicsmHOw6q7cVcPdZptNO/wk73rEvukHRycbS/dfAzbq2ez6eTUvQAURboXteMXoTsHMyv4rvUysMKIGOrjgm5ud/oztpC2OpmKtglvI2Bv28ncQoOWxZReN0k+HXFLAgoudKp4kTEwvJZ8berssG7LTU+s0e7lo8leZhI98wf3NJM0M8E4mPb4PsnF8/Pzx4qMCH6XIv/FcWZJybGnn11ksS9d2Y9IfX0lA2T4ybGBIrE6MGVPObFO6ENs4RAfYegY+Qp/v4E2czRpixeE7rRQprE+pKzMCd4t+nGUCiYpJGJAJCaLXtx9myW5APyutG6lu5+glTSropIbaaGTq8kWTet2VEIvYAP6WvIEggnlpBzUKo1ZdjWJQUEdp2ye1Z0Qqj65DWusZmMw7h/PBpocNIN4oqcPDZpazosjQTFsrD/xYPh0cn2xYtXCa8oyN5clR26S+eyrj/Tok6p4SLr4O+gv/uJCWdC/puJ01B+eT4cRIMlU0jIiLCZwcqub2jh20UvtVTZKwK1Fo3f9WgLwjxkfEV14sy6MpIa4q4MkJRV9cYoDrwL8m13xdUcgnW01SFYUUeAodPOXtYwNodgt/a9hGggWiP9PjvhMueCq14dhLcLaOudrw2oN2DveO81fP+G2ed352JuMDHvV5uR+3J2bEZkgAOgYIMJtnOWVmsufB9s7HVKaZ0D/YRv/P8Wi0x8joEh3+97gVrsPrAXM7YzmqwWO1vI6Ad8LIFlLgCh16KeZ4/v/JFtvX72qUCZfPoMPapCuZYJTw3NUPOBy5CT+QvHWubhGZVCS6na5TdIU4scxmAYucxkCg6CuPp3NR1eZoIu1yXAjYYVT7PihU7Ac+Npp1aXNixnGD+jHgsj5hH7jNK9jAj7n1gZp3uHOE2ftjnU7EITbUHxD14gJ3DEqSyjhOIXZ8Gz6M2NmBpcWf0PBDCH08CRgXP4mCUuj3QvVyv5AbcmQ2GGNgsMkvnWkKE2KAvhfZ/66EFi1SV0ym51DnkWn5iEjGt1FiRK0qZtsOCWNC2NXuEk2/i5kMyUbVqfVjuHvnMCdzYm/4HfVFriyYAllZXqBseMdmYd17Qpz+IxxDXybF3OVru9mnnaImtiREdyEkxPTdZzGlvfTVp01zO6DW9LL+Ww3hFUKe22lGY+nittvtHGUxUw1HOe9ssXAwMhlqdeliAEtlb0qWJgp/rxtFUwbrERlLEcG6OHyxMYud4aOqC8V5J+qySbxMexUNs3AWuinZN5cVrso4nuDZ2GuEJD1nARITQAIIaUTxqlLzQ19v6bHtGiZ9VFMi8zsF3AfcwLy9iLWPhGUtcEYFh1/Ej5iCgB3uRvoXsDOu6U3l+VnAqg4qwC4PIZuMoW3VNqwFPEGaCLkAOzoQaI5pFjH6BtiEcXKDd4XEIAAOcmxRn/+KsuipQN5depiRhTEu8sl2nw3xqZlZUpkYCjONZkPY536Irakqsetd+RE9s7OwPKl0JXTqQFc1Hq6UOxLX6Lu1IgPYcmZKt+1q2jJPPUqu5En36N34FQmzynYkYqkaAzCqey8p3ySZJiKFR/xr3NjIDtE4VuaSOVtHgph6l/X1QzklLg7rsnbCHV2XQx8+om10mZJ0snc5UAU4qQHAYAMvNjcYWTKazhqOb3NRfIaj6XrrJplccjVExg4zw8a6hpgayROp5ISzdFSfoeZjFM331slLbJ+tRjv+1EfAy7OeKqC3coU3BMjaHuUuOFGwXieFP0qCBBSRnB8ktDHKim68ms7eb9ZYbYyVEYfGpbv+RZeHHwXbhs0sH3xQGI1AlBKNF3i7q0YMTt8v760h+XPj8QFHdXr6miTqKNtCSVRdXrpe+MBAqyD32vsK0MI0qMRqnyP8UnvRkp+VJz+1mwtqsTlR3KuxGQ8tbUyPfn6rfM0DYyunPaKMjRSicdWNSgKkYL6EHs9BEyKKd0MuH8wIo8ArodP7LQp8BkpCfxwM2nrBBMpidvmakxaaMHVLOtVlio0sZMa1TFM+1hHIPhJ2kFep34hIgANuz81SruhxXp9QJ1PaI+o8fU5EHX3COzDc/j76sOqawGaKbr+touuIqRTFMzmZg1vzuVCl1hg2bOfaw+sAVpDVdvO1J+etVeTgK7a85G3SwuE3uAwiW3mXKnO2myuTvOG7Jan9MM7pJlF6AYbpSmB2quZ6xCVtadCJL1NiTK9NTcEDQyQjWGrqsbMFeuAUpRuwkdsHROR9GRhFKCJCHRgbC9g6JMJmCRIT+s98rOdOA3u+nKZ67hwly0IOrMOfW6bJ5h/rFrhQowDlxhsG3fgITHAfwdFPkpqRGmQrdmBl2bhl/oZVABDgN7cgJWrHGq8/E4zNIxCi25LJQEEHcJSbdzwVdiM4mhSMm3acD1DnZ+9ijapZiRZhMll63we6SNSRUVxoZeaZw3eV/jOmO7zZM1+Z7RaXP0TBu4IiBtuP+pokG6Nko5GTmg6FOfc834cBQF2UrLyBS+3QdUMtgswNo1MbpPZ8O0XbYde/fhPC5NQGZJXSwwR7/p3Gn6z6KLrQwnJUrhR7voZKB6SQ0AXUPdNxje9T9Qtk5hqrZUv9+J/+3eKoCZR9wnvX3nh9aHRZsLDx3O9esKwY7OaARYRxBdChLFwWXuK9V1RVWN30DHAtrD01QVyqNuqMuwp4erCmY56T4KgoxQ6Wz8WlYE3DsB1YH6K4/UAmWliiEZLxjCwVlYaw2cXgrWcU1k3TQcs/mNRqq4UjYaAQvBEkABaU/iag7EYUVJa1U5VOpCJOIBEvDJ6aOT4wOkr20ooG2aroiCatXqLVyrbJXpW1wvdlfb8YouyV029/FiEDivwzP5pEVHNJ3WEWseOX1TNKdGG7SuxsNcSENjZAYMkd24AyvP90PlQKKEvxN7rs4ZDpBnA6OxoJ3/hRmgfjvJCTtIdpoe++LwVlHnoOZObV5C1SaSlQPQp1CZIh7bUCW7K037pGEitLpm/IekwI9ZyBMcuFxtg9Jotc3qdbRIwTkOG1KlaXNwni1POI3MU2DzJMuUPPK7ihhmVIGL9xydMU4kQuG9OwggmTbRc/aoP4fS9/46856eXRgCcVxfRBhCoDXHvLJlvbTnUMXZE9EU2NqvULOtHKwkiTdSOHLKSVJJ6sdMMoJEVYvHp6nBXQXOE6flxmaiSWNkYbWKzpE0i9D+l/IClwrOGi8lavCPAJy/FO99THOHtHVI2jsaXl1+LJXfEG9zDuP+2seB3Jd9J27rfiGBXnTAStesPx0hnE1fGBDN9p0hJ8AmRuwORCOc0PT1ag/mIzgZiFCp1k8tJ/EGUMrsi63TtpxbnTtFn5nh4CWnFK1x8cW3bBNbxJMiqGTbEIzzDmxPfSu3J7MOwxKHNAv0n2pYrOObV+LO7HG37qUWfq0P9cz5unLVEZFo1dqhU4wcO0w68XnVbOrq/gOCfSo+E7SbZlbLBcUTR65AesgV5+JKeT5iQAQpMtZoyO1S72J5BudyXKO+iRAOy9jBG3Fqfir90t5XDkfcETx7+TjHpqcsMKW5JwYQ5QM3q1DWSR5ozapRWJcS6qfdtqsoC0Nd/gATjIQIleQJ9vz/8fatXXUdV7bf+1cghu/gYQN6xOmOPBJdLBFbN8goCNlJI1nGAlm0EHA5YFmR6d9+51yvWlW79uEg+3aPtHXYu3a9a9V6ziU+SjLQglpmuee0id9F8VDXlVUo/kbh/aKvJUW9CuYWgDRMR49Ze4AqRgiqVdjLqTrTh2WtbTMVPnVU6G+CnLICsqLrrt32pFiZ03SH4C6DBb5HsbPGtOSOdG6JBKsLPVo1bVbO3dk5baqrTKdNcblHdJahdw3N5TfrjzaePAZkIPFF58t7+MrJa3/wFa5dzu0RjNDgN6lQmjjuFFbB0Drje55VHswSGiwBQ31YqhoS8xjLEc3ivFMpmE3Ox0/h9NA5qlmVF2dXT6lt1gCOspzrKWY5cGmJaiaHOTdfndUyHOlKnNWoLecsyvMxlp5/OORaI1qOXmm60o1VraSCfb1YifRuNCb60UiG49GvqkNYE9wc/d4nvWVVhp76g7Dz6EJs9SCFpZ4ed97671RwaRYWymTP5ljkccdyy4oLDt3+RKhhYke65UxEX4m02syp8Q4RFahO3HO8H6sAM0DGy7fZeYmBmJrUjKGkwE27f3QBMIgzQWOjP49wfyrwCRdHnOkF1dxK3EBMgHhRym3nUGvjYGuNn5OgZehUWcoD7W9E6rpdaAdkA1P59rTjGZmJQswiZqoKU4XeGcM5IH3I/l/7J7AAcJplQucZQCqOTgZNpxduzIZx1eIYhbcOSsmQWmYIjNHPt5h1DCjXJHMKWsfaBjh1kUwjd5uqxRkm03B4D/cFhSXyYndmFGVqt5ZHiHpfZ2JxUkhjDQrlBeiAZZgiDq7Wr5lp7Y+B3pX7g+fLiV6dxixFjqeWXXWUTmB2C80MCwlcVzFdyd/kE6r0kalznh3Se0I0lofnhoHUseYUoWAaE1Bf8EwPMq2XOQEGu9q5XhMLK26tFbFBUjtbiyondoXGVMZUMrxnABAdXiGX5v84A+2LAO5G32cPmtuMB93q7kJJhnWaJGTKB3XMkRbo4SDVSifH35MAcVOg8wrbOz/5sYqyrVy8Sy77qdaQIYjbuD94CnW0vrqjeAXq9b54oUmaqoHvIYIISel6N3Tv8nuLYH/w2iNX3uHEWKkOU6LJ0ML1Wq8pbHOtEXxjMGvpxm4ufXhbe9LLtJQVye4ZezMLpQxHSVbIAyukPoHwvTxCHHyC5StQezkJep8uFUIAyUYqHqytwoKX0806zHqhkxzcnjQiEOY5/K3pXV6kwFCOvKeagZyYFZZHGxfQj5Din54enexB4Kb7trluGblARVxeqz8j2OJVj/+m2RlZCsjoCeu9N3l//HIu+gsSuyMv7yvMhWFoUs11IagqDdrpqTHeRHyOZP264+STfN04pJQzzPZtD97ufSBdIl8YnJ+yQGussfjLdZnkJsFc2cnYft522Qq1qbclYs5z1BzLkoh2h8cKfxt+BUQ9lhb+dgGp6hicRmbI63w5fvhsWmrmvT1JJcepDbkGEHdUujqJzWuuBK5BtjBHYOS3kNzRR6FoAx62asnGKzXQXRYYyvjVI8iCf/x2Fq4tavWxa1C07BeJqCWxyOH2VHp7d2RMacKV8ymTEjWOd7VTr9bhQZS0kzVEgoraka0RXEoQybyS05wE8nJaq9LxkYWKC1fLpisXQ5plnCmbrV2zHaqAaIMVGfmQJDDI+SF8tn5ZfBPbmhQBokOmBQLTz9tEx1HK6jA0AT8MIBiJ8hKyAxVbG/ck2pZGeG0Y4tXDbx5s/IMpLLJ7BjRTJyIzGVy5siny9EB7KR3Ry7MzkidoaDgQMnNsPI0HXm7qfFQSVmJnC8rBzS/oLqef0BvufIIHn37qO12eaIK9GSaDI3+MLzR8yfDfQXhiGh6vb+/ILJilvVlT0hsh2S/fmywumdXGZ0lmQPrONOHoqques29c6XBODAz+iT792KL79G6qImrrBrUpnRHiGFXQSvpS/aMuIeyCpAH47OzsBObGRG71Ud7jD/beIsJH1jBQyKVQpq0m8DIiWmRcwkpDzog5x7mctgHZIQ/r4YahNC1tgMZNJmje83oNAvSsYbDtT94fo+nJ4b8gTouQQzFS8I8olThIDagfYoWYoxr3P91+fW3z+YRsuUYFOIjpCqPCA7qIe9M04y/2IcA6Bs+jrSc7L9TXm9laYEDhUx6Kp6cIBRRBT1Sryk6BhwCdg9ctWFL0V/41Z+zP4BoAVlgKY1CsAvvVUNmEaeLgtw9+Aozi4vyzZ6cf7k+QSGdu/oKIpQQlsqK4QuZRBlOOaxvPwAw/PT7kHuCIJXMfBmCIPiB/4FyJB80AJMnGwDxP0lfv4d7Z2d57KUogS5bST6w2EVvpZfeLWIZ3ffCLf7yD8vHXrZu3/0AlpaZ/eC9J1lG5RgQRwUGdsEAimdqfBfIs0f8JQoJNkypSVx+t/+PFk/W/brxAfqGNr5CyxXoEoi3++J16jlUFq9XcnltenruDnBH6GSRDMkzxzY8n0NDsAdbN3h9Onp6/5E3LmSvrgjwa+x/+cLmyuor/7ayu3pX/LT5bxeM7l0v3/vOTtWp9cP2Ek35g7hFwapEZlh1R6tafNIhFSlSPtTOEqYrOUpSr9lbsqXmWq/dRDKO7YfbmeEXxCD/duQ96CbwKBCDN3b555+bKzVsrd27t3Lx5V/73n0hdY53RpLAGnUoAkAk8oi7eThY1fyv6oT/MzkCp3Q7KHs5wnnMTyWPX3Ln173kTbW/8/ekGTtzmw0cPUd2P7zGxIrqxMrOg6rZSAZr0TbanUHD+2md8OYEH2WDk6g6TtD63YejGbtq0okrG3+798iX7ANs+d649Ugk1PzThw+tPHdR77cHJS4R4HUvYEBy6j8mUvJdZwOiFHpYSUUVdTqwpOk6Tb5rR5EZPuVd+8QLWzuGrR2p6hrkORwHTDicGtVyoeCG9i5Mo5rvPEazDRkOG8jqFaFvLzjxWy2LPxG2qHoqs9O3PPy9GWuT7PZxwq9CSyK7F895A4iWMaujpDmSrdpH0/yZvcT9MK6CO3CIIPhAcie77LejZeczK84EYmb52jjr6+TlDuwxek88olF5zFiVPIhwjxD0MH9sXuna3b6YpsZKPoOU+2S8ldad/Piz4Ne5kuAh0D4avfcwFhe/ZP8BBWf/JY6MEc5c/BtNzq5meMRE9amAhAPvhGFB5PuUQJA5M+2dkjPu6OfRSH868OOWS1lDiGCM02W0v7WfchnjpZsdOf9xFJXcmex5WVKvXS61754RBsaUj1V4a7h4Fv0FPeb580gNHunmqvvv5uMXgYsEIEzm9hOJLNpUnsEl7o1JjLHyK3PDTljGD4mgOAmrSuxyOV7acLyqnYrCqcAFmtKeQKShJUOdRXEPfIs8kkGGle4GBE/RZ+SZLgCJlKOgOCgg8Id+auSScpzon6NZNHKHo7/nJySZJHPkRvQp5v8svOPP07kpCptAk8skHfwtRR/MDffJBSlzq92qLkYS7hxBByACXb3KNl1+A58e80JaDrXGCScWMwQpsbPSEqCyD1C8qk2xrkUUDWfKwCm4gMO0KLSXKCuVnirJiVwZRZAwzIokjwAWzcDQD/EJgAjga65UCBfyQfdl/oaUcM+mTumjYyBzlprAt1s9QtesnpVP6t9RZhLA6fZTgimpEl6JFWVKfoqOwwcsH91Zt8ym8gvKuksNSuUJ/W9baN2RogaoQTbfXcbr8W+RWznUZxIBA355hP4LVoQD1cv/Nf0xWflLIB8ppeTtYo5hlwW3iTqD6XGB1LUIA17uYNsWgF7bQuYtTHEgiIlj3PINymrld4X4kJ9OEOn/Jk62cKzwrcWArTZ8vL8P3EyiVqov1V3vK+AwyvK6Q5W626MG9iyPhalUyhnnKEwPfNvnZMznryovjrbSv3qNJEcSKalgEexaMfRIkqVW3isZl9uokNMfZPQZp38aGE3yUmBpAXNUC9tIXZDkEs+jwXI8EheJ0Vn3Q4BsRRupAwPZ9nZEL9nOsq2Tee10P+IeFTz7IU4HKnof4famITelYClKTK9SIf6/7nhSFoCJA3JD6bYRwKiOOdh7dFw65TPAdrBm0ty/fiBEYGoejIxARwZ7K9QB0WY34Np6UHxEe2+zx3bnV5XtzKytzayCLUAlRJVHmZ9lIh2ApNOaJJv+8BxPU+XkMBIta/JrANpp1CT7BYEs2QnfnThYNt5SrYSleiM7T3oXq+r1Mn6htTHTCEkVSw8sFoRMLUceCUAZM+4JVtPCF0GjxBZfZPj7AsT84E40Nz3Cn8yWAzmgomwtXXR9QTqUlA0mJ8MuuckksiF0aEPmzzmiwNXg32JeXOZs80v0SWAaaDWxgdtMUT0qM2Nfx3KQSIFSc+ev1TT3uLXy3+7YnEr7y+GB6lV5WTenAXh0g9CANaqj5gv72fO+XgKZe/3Jj88W365tPN5i1+nvPV31z5U/PF3dX4o8Xq88/3Pzsj7cu0/ule0v3PllztcmDY6QpAMtHPkX1xao32S212S+rKGpx1Yl+leojd11Xp4lrbaoRIA2Ok7ve8tmqfQtEx2O6qIsd7cbysAdSPnogw/nWLvXUiTRnvY7r4iiIXTUTi/duPFv95FfojFaXdldWX6B5TKbMyK3PMJLLdiKS/4H0hU6qVmEhOR5uo0KypgbB7uZlWk0L0tvRoRs7xdTEruwWtxDhwITryONOfqqss873gofQz7JR1WFp6B70TLF29rqxuku6HmoXkLXMrvikb0S3xxR/2a/OykRdSe+ml/xf6HJAXWc8wXZhA00W5lP42MM3AAddCfrWK7G4iCJUFGnyI7t1HByzRA/HnVbQ1h9Fai4OwVGv1CMaS5k9/RNRypQU0ActCB06ClTTtxyI/n8V5mKRKTLo91oSxgh7V+XtgAldx5CItcSMgvawk9n7Ned/yM/rLA8+nrK/Ye5vNml7B/FC3gPVclhFo3jsyCWuGeUrd3XPrD1XWUh4zItT+sT98Q5WlMlosVCeF2BhBTkYFl4s8GJaWF2gRtMzpPYuKIsV19wqHHyD92xjj9EhG7gMRRH2fIR6NKaPkXcm7lUfnfRKtyGeyQ8OmRR75sExF/QptFjQEJ4dvoRVU+5kCRuwsVaH7GskdkSaxkwwbFuufS85rO/dfbb2bG332bvd5/jP6l38fP6//nvl+XJNhniAnm5vrsKEA5saiEd5zD2PV/ZkVdD4hJDcBI/X3jvO0aS8vMuyULaPI981VFKPL47fF2OXO4EWwj93xx0c49lfMIVLtgrAoQPHcsfmlZ6BiFnB1AZG6Nru90r7V1ee22DN6dTXkZcqBBpal1b+BTvCyp+wFNhg5I6wLjLhUtP3u6jjV/7Hp62uCWItHRP5HeN2VGaytebCymKXjsHM8KlYFT5dgl1hpEry/UcnJ28gtr+hd+ncw8eOwBA13agmkqu1tvg97p6lX45XVkbGbI6Ycgo07EhxrbXXC/yyjFxnP1J0z69M7giLReBrq1A8QenteYw5s9esIFOz0CnbNuBmqThq5cwsP6pdcgmGKzSv+eGWZSvtqmj11UBtjLI/m55qqDLGhJy8EzENFkL0sOHa1VBPYsqAIbsUxbRcKGWxzWQT3/fPnk1+xf+DLaCx7+Wl/ts1+rW0RhU6TRYTPYsBTWgAjoKAKPIi0aRp6xF1zxfi2UmrKQEbxd9Hdio9Q85OjtLRCWrKpbd0cTGjHKpPPH93p90sXcIlNANxt2GCuJi4ge4tpFZICL0FpYeDNnRnehfbHpIsGYciQKdaVdr68EcmNa0a1dMe7X6hkwc1hzSV7xXYqU+ZNQdBCZ1rRQebaibYaGfzDsYku3I4lerGnwQsNtwMEZdVYbP4HnrFZAxt5RHdSyx3KcPgFqEsj3HxopI1eQeiiCxJUheTic3dqgSNPPHYB+xDbTUNm6KTtViG7sb2t0jjhL6kVZDO7CEUdP+Y6nMzY1bLL+e1mRF9RkgmOeoOQle1bJnv4dv5Lx4FKQdJMsqjL9gSWhN0qfw3dKlwdY89/I45S8VDvepWdzWFkY4mpE51Ce+eFaliAq5BKkHb0lc/7mjxPcKS5aQLOUfmd2UzoD0B3UowucEziIfDxs7XWw/o3bA7/9XGDonP1xvrD/jv46fy52Oorvjvg43NjZ2NebPx07fxHXLJgTFopJ1ny6vLz5ZHBJplsX8ZxefwatuWGmuzDSs9MduTukeqxSCZpOJxZXiCMj04ibqpQQrLut1uNrO0S3FbGlwDNSMn5M3xmW9R3NIigtCRDhNP0b7HlXoNUHHVfatc/ROnDVHy2fKvFF+f8z+fgvlYdmZu9S7YuOWV558uNWycIoX5atlTml06wxJXGu0ViID+Kiy6pg9HwnSmGN+9S7bvubIImAHq0tQ3B8HalOc4+IVlTZWGfzFGJ6DNNOjcpWnwNejIGrZfi89mnxv3sVjVGIv+4lhealo3IWSffPAKVW+JfS4KwBwNAp6AmmgN+3SnsHpP9noKBvHZO67HLMtRQA/rXd2vWDbBs3fDtQ5AtTS7r6Umzm4MZGSyrCQmS38F/SfhUKlMlzIQurFL6olYEMRj+pjtSx+4B6hbqYhhdULb22sg31el+xdGVQSI7lYzbw99VV9k9n4gOy2HRtUJlHN0mig7PCjoOxF+3JUa+HDymMeAdqYqNQx0MBl+4YzJi44fW64kdwjHRNy+KbQoPfnDzT8EZ4+VrwU4OfPYBovP1n79ZOnXZ2vUNK0tLe3eWPnvJM4VuGubNlAnIlqfdLjIkyVYeuyilSM9FAfW9ExD/GBvxPDDXlEilJQiL8H+rBwcU/zYrxb+Rj1yLvfunZvgTu7chAB45+Yd/uff+Z//eJ5AhGUyxk64TRXQuuUHOs9Lb1gru4l6peecZfyDqeUcSKe4l0WpWnV40F+gdegKY5GwxEUIwgK3PdSPeZzOT6AI8AZsdtl3mV8cTLsmiqoeYYRqo67Zb92N7caqeFmpVjetcHH8dUkNAg6kWC2MR1Dh1NfTxAEudYh5NlDB/xksWxwFUcJir4uh6xbUVqVvrgMc2Xo2L0FLSGiVBwO5OTh6BTdgWNCZFQkbb0Er040nEZTRA2f/lZ/R+dum4sHItcuRsEXpyxWSMgsSPIJe9AhvxGZmzwDH/XaPiWbmKxlKclHpukniAzFMaY0ecrgsBqnWUNQaJQkFgflkFBnz1zoBKZbJDnRBFcNThbqnyGcLtikViQtM3Fp2wYyGA5VSc3NPnn75fzbu71jhKFbce9wjwrBAO8+TQ15+HT0gcowiTQrcVxRxODEr3Ikr6XUUL3O+mvx5AYtx1KABXkz2w7EJzY1gn8TrXD+dOhK2Q0ymqMIDdCbFVwXKnT1LdT1XYJB2BnZ9gOYLLv7oeTddtSV8Ys1mXUuvkwuhMlItJAMRYWXT5ECTJvxH1B3MtjFkTVQbkiSYXM3A7k7981ANqGdClImg/4yk1iwXSoTOVs+B4YbAkFpbGINzuXhgk3ciWYacLaNyoEGQFO8CTAwaxpVitThrSBpK9jC15pEz/m+aK4ci6tp0S7ZGzdRTie+xcyRwMU2hDWHscMIIr7+RmIi2bwzIjxpyVoT8DKf5P/4BzN4vpm8u49FRiFDPHTiknKCBMKwjfmAyE/1c9/lFZzxFF6g9WDDOvagnQVJJ8IWuo5QBNpmbz56xarI+1yOyPaqqHShE9XoHqaGtbxGKIEEPVmFK5R7eYm2OdxHnGqASJ4Ia9CfZTQvhdFokAoe5FzRFDAujAMx5hiANNy9UxX/FOHrnmi2NXhCZ4quZKCahxb+JVhN1sOkWUhlCqPRoyh43smcZ3nSpFstJXbI7zm9iT+1tu8vIM9Sd5jiSOK3zdyftzu+aybJPQ1OkgztmX/idUxNA0dilWQjgsarUYA7K3Rb+XXt6UghUUU55YabybOkMXTkDeRa8r2V5Z+ht9eyKi1lc1XLHyV1RiQO+kD0LDqh4rpS+MOrL+yJUzWdCs0VBx1C1NDLCmnL3aF4YKFaoQPtohhE2H69INHE0bVJHaERP3J+U9cWjMSKXydnUOyYvjm/S0r4SmXEfa3H4qkOgO5teklijSbehpwhrs+LQOQk/mJqj3i1X3mDYk818GU6IpV/CTtC7TEmgLHfnPq567PrPqLfuUyopF35VNBunrjimncGIg20eDPtvM4NNbxxGxVH09qjpL7E4U1T9eM3Im2vO9wJ6BsvyaWVQUX9geg+6rqSnPwlbwCg/1DtV1P/OfqDW5+5vbT/RqUOnQoOl7n/QQOjBMfX773p6etvCZw65EUCsFKa4iBWx93mLJj23PEfY/fVWZi8NvbdRrp5q12ZdZ7rd+Y/+wfr1cN5DhFdB/X9u1ovD49Spb7R4Hzv9MQEfN/s2kysit+xfm1/eK5AWP5p3Ox7MiasFXp+8Gp33KfqFWcWT2s/U/wLF0RrFbzeks9AQnYkjyGQV5a8ntgRTE76nZdAOq8VXQpg07n42hq63Lv/3At5MK+AZfpr1TMgX4pR88BP8oNgqbT7MTKgEUV33/3+dA7Mxj/oufaDJ6wlsgcGGgi/XwEV41qV4xfTWniVrcrln1Ftpyk1jvnuteH8VJzhFl+T8oFqd9fpRXym3YeaJ1nvnJinQ7e8/h3pXaZI6D8ClQSaP7iyMbflYZvDfULT2Y8qpYZ7c33os4Io/LM/BWgW3rMncVwfnhv0Gyw510uUBrCNH0EPUJQinjc8Q53KMtbAX30Bsmcxt4t06E/7tnLw5OKbZH5+WB8wSOKcgweXh3NNTBk+kB5pBOz1g+wo+3dRVOra59x4zqA1Wj75GlwiApK1Ur+Yew7308OBd9VAxbyZzApBXF0dCTsD5tg1Wfz95c3j6ANdMmQ6BQ0OnmBaiDJ/OtpE63frGX5E8XL51nQA+N90KamCTKXmPfWx/6Pf2x31lkR7CoqH4/8YszT08JtLBuR6muXWqpPQT7cLx+/gLja3vm6ZBtYzbQr/yE/SOw/UF4e+8TaSv2GviAvrE8cc292C8eg3E+b3Dsy3YXhRWn4P+DgCGEKl0KfUPr1r/+nbv7FACtKELaZ7IpEHn+WaDJFEnjn9KBcA+PXsvf24fCCbI4wt4VMkDtpYmXIr74vGPH8wnee3Z5NO1Ems5oq7HmxWFOG0I9bu9MyoBO6SanqVkC9XKobmhiJxNr3+Ih5S6TMkEV4+Ln7BBhyJXDu6YUSfgklEHglYcG0PzXyed9KzvhShJBjnVVrcu1/Tr8w/5Z1XVVOYm6w+S+60rO82dQSNSXZwmQibAf5jTlJYrs3PIu22cSwlrvFLwGtGPDAJCtGmERcm/rnYr4wVwgiC8yXs1glvRYiXUd7W+tH8jXaGZkJCrrnbFwUzMLkXTt3VwgXFX5U8GXal/XcWdyFbUmjGrb4G9kC+nazGXPBqeenhGLiZl3bAIsvpWld6J5szyGLDzEicoAbe/5zGpko7CUNuJ6bVHI0ekYkdyUsYr5N98Eqr89cJxlAdT2I5a3J2D1zhmSRKnaIen8E1WRMBJ0hSsjPX6WrsWkVzNJNqo7Hl/SOrQlqciZV+vZuQ3bVXFz59po+6U+ChKmDnTu8y/nUFx0zYVGgHCHu7/kAMj8QQyAyqg7uhjtq7rttS20FhsFP5yiohTUVxotKTBUGMtSH+p/rHU7Vgb03gKBwv7ykdppi1pnSeDt98yg2JMgBmtheTr2Oc8e0QD0cbQcopoCne4wGDE1ycMvad7MTVxe8fvJT8/IzAltLC0TGTjE3MZnV3DbdOkoiCc0dgvzJS54sJBP7fQv4uEVjTT0OINjt7fh4Ro9nzk8jMhe/oElXoHFMpjoSyUikbMFCMG455kN28fR3NqRmYhixOK57+ZVOSVUfsJt6Ujv4qKlfnozQ0arjXeNh7ZdWZHtLARdNfALuBu3z9kaD2vEK9SfCX0kyvoSIP8PTs1z2PCRk3xQLpi1lPFprcIHO+Tl1aqQRfZa1G4c8pRK5OXyFIyM6fKfPoQwXAwKJgZCyZVCEnj3SvmDLMo3F79HDytYWy/QU7YAU2T6lRcHCFt2hSXohRtyYeUWdWhdF1guwtRKtQKZEG0ElkMAf8RP2nhhKQfNZduu4dsHt4cHSWj9AhvKdXLbsxd7rhLqqg+6jB69TEajq4+TqKlkt7wqPCHqjCwoBwK+1hW0a9XyjWnYDQFVwOe3JhruoZ1ItpnvnezxoJy6ZqoznLYla78+imS1zMr6MUp/P4O9gAR9+oA5nblRmzvpEBGL0aIBP8t0AgKrVC+vbdq+ds0cWsVb6kkhO0OwC6pyTuH+Rnwqql7BiWYfHZk8iFC7blVPB4wtWvpsg777PSlHm5DpUzL6E9MaQnPYOpv7JXoj6VDmnlW1csHryzi/pWpnqvBiUJcFRdMtkod6ZQ5HdGhLo5NZAQ1j/omwMGlfEyAZY0cpXRNyMwJMMIfnMF+Kq76dGo9+fmQcCDMnqMZJMqT1ckFNg/TSqvbTX5VV9bqx9AV2mBMQ8Yg3u+2tv+2ubX+4AUhrtH252DjLaEISo5I/RzRyis0NKNcE47JpJmYBOhn4XtMfofsofGECpSIk1bQhBsKmrZl7UD3cIKwT3zMIHnxvDevWt1DitYk0dMeB9++KX+m+HWJcd7ZQhAx56ZCCs6Nim5d97NCYOwgVdyA7ez4w6nfRHrxwwLrdb+g0qc6GhX+8FXHRF73QEiPgRTXZ+TjgvdnFdVYSNWAexVn2mhTb+SBpNSZwCGbOuIfIqOzNBrtEKs7P6JuOwObynUDrp0Sk3nI+QLds+dI4LX/GIiSjoEq9HEA11zvIP3SNorygTEF7bv0d/FqG5yx2S81rc+a6d1oNlz3jEvtu38cMD7zpqk6MrJv6OSFu+0UIRliTqHrg+qxEDoDfSZyrElAjWS6C/5NOSGFqXqLMAPUPdOtWPMLgbnRXkVJEWXyLvUOlkDQH1R7sGHwtcJqHVt+nrzqNViOwenFooCdMG6VrBMmX1zACnvua8PJDlHTVH2lExIAY3hACs1jHn0zzmg5yGCTodUYKDwk7GV1bYXQFrdu34xI5uqjmU60la3Psz2sTzPaGQ+i1/BtBq6sTT/gx/QY4/6QhpgN6wzItWKBSFtkeAXbkAcj1jKKM90bcIdq26lkT6ozKSeSTyGeyInUKeGTDhGfOh2GKTCFVvdEhpaFumJGEiEz58kpC96THkJOqAesvP5wxB9Bzl2JoiOrEln89iF1NO71QEK58jHj6Mmgxycr+wgNPQSY2IzOuYhA87srEm9wcxRdFRmq4K4o2Ftx1QwjYA/E+2jv8O0snBTY4jtPwG8jTATKT3Ty3R4yWNrfsgPiL+PH7W9RtQwwxpXYdjxZyy3dv5eHDqq91d79yM6mqCXdJDN4uDY3cXX78pJ0Kl/dwGqXoZbMp8n0MjLK8I5zxLcrKJ4rOyXrnkxvbIx4UtFDSH6cN1or/aq0P65UjVYkTrWjvq2KglQro4ZUSZz86XFpAjbmscyD4VneSO5LSVOTh1MEOpttyUUtRTUfj2QTF79neeo5MfUNJE0+pM9Eb+cNiuWZ1UYwa21qFm3nWrdDh2eTafz55AgIMQjSE52sxyppZ7B/5EdEAeRJ1MgGfoBge03yfZ+FcVdAZWDKC667qF1nuznKOcybq38mr9hlY/74v8ec+daj6r1/0r4QLF+dr3+JPQ/Mks5YmUg/rjqfikI0Pk1pi0o8gg59NGZgNEhrLAJrLMSqF6VlBe4VwtWJ34rkbZ1341WroSRHdll2tk7W2UE8Vr3q02IXrvp4cAxpgRucQ7lPZttSU/yYZE/5XVrtKdOSC93WO1VmnlYG4cjSjDIas7YGyQWcHJ6vx7v54Ac83HWP11SGDQNPGu1m9DXf1nPdnolDGw3DyNF7jfXOIzEwWPkhQ5Rfq+mr4bV1pU3PADWqZJZyeZVqFzj28ufVbutTZqFeRTVLNnmqZ9q9XaNQMVJWy1ZxqaXnJQgXBdh0wK+pc4OI6yKoZ/e7HhM7dLIz4TxrEXc2Hj3eXN/ZePHlP3fE5+72AULiS9C+6FPN17fNxQi207MxEh3PPH+yU4HjOBncZ8l76O6VGQm0ZLSzRKETrIDgLZYyks5O4eYcof1DwLCbIK5/MsFdL8GarHdG4LOv3Jpm2RcrkJBCz+xDmJS2kPtdeogkE/pa9Wyb6OnZBp/oZ8iaw1I9TJAFbZqF0bJhxiZqFuAzNkKF+Ds5SRyoer0ooIBVBxUyyootETpzcAkBSmNWKJ/OxgRVd8prMeOZzY7xN7QkRSh7g3Ggnyfg1uEua6aBB12VL/QqiL1yyrTZqv2qPzdoIDNWC+IY4Iyp7mb+ogJt3oUqNPOzNyMuv9FmldQp65kaSDc3baK/ssaVKBEmW/J845oCET+hKhjAl3tvGvj2hHCrbSYnM3En8e8KwoR+ay2kSUj4thx+DYK7+EQT4Hh1WRSXecFK3N/4emvzAaDLC2OTKunQyn63ubc+VCC8l+ZIY65dn3yoGksoMrLvCUyP2MQ9uEYix/prqO0wSKGLQQ2LC9Guhdnye3OEB44jkOS6Q+Bhrl0FuRq3fsvIitc99YaKrVI1gX2t111yE/QLQSGCCjzCRRrjACwsKJqmnBjaAhzEsik4Sp/0tdldQYbw+eJkqYYqKrgmYAPhL7292YB9SFPc43A4TBgbKYHb4QluKBG46ZnKvBPE3+h1aQfV2LZPFQc8nwpp4sW0l4xSyj2ZdwJt4wlvW+ofoMDOF9rEBHhK2ma5VDTtqnZN4U9VDtMnGUe2vWtaVOY0V4+3N/768B+9m6R0c8olcnT44xm0U2AejiFyGrK1zYM4F2WoD+3piBVRXyI5q5KI67qeicMKDwE1X+GiwZMs7Po58pCrmOdIOHq+hPMpKe/IA82iHEM2SslDnGLTZ2D32nh08FsN1EdHt1mS9HqjEturjE2Ds1GxMgqbcHfIR3piqqbVrCuWalVUKPWa9X5Q8UC6SPKfBbuDq3MUh7Dv+d63eQSktUozI4VV7EmfoJF6QtWh6GCfjgl5IgfieUo1BHGuuNuZu2B5ALZt2IXyXjht3Ae0HLbyrntK7El3fJOIvq6xZskhjr7rhI1snK51jPtoRltXV1yyAgVmw+ihyQlqyskGKzvkBWx3pXAeow5iMhOdHPZG/2YwtTX9bDzkruiz0yzSb4eh0jA1qn9QEAHe54cIVDPqoOsR0HNO2a9txGz2clfHwQWcQTQsC5Toa03uun5+yt0PdIjO2suUfbzhxfahHh1fzCvCQwfyX2C9dER3+SpNtvHcw0gFJSEiNxJRP2kSakdPL9/x1JCEznsTQc1SFkt6UXN3KpSVB36Q3SbT4i18bERDuns/lNaM5YP4ZDDSJbg3Rz4EZhmutypK09NIacIfxMwSUVhWiZwhEVxYePvk5PzBCREckt3xmm7klpwL4bTK6szqZqkXc3JAFQBtjFMQtEWEe4eclDoU5coUvtBUGv9cf7T5e8Q+XCXhDYI6HbxKB3zPdAZC3qvnrhXohXKu+fB+1dK/yuFeO8wo4Nx/V8lXU1xBPx7/oyuW6AqAd0KsnSZH5l786hDEk7KUuksmwgQYXKVebxGjJ07pzFAkuZFOftSoUHGyVPDR3yEWVDwr0RSyrbiSav2bJ99tbHuiLIa0qJubPUfSJlIT++a/JojY0ff6xHOdeHIpUj5kE7A/L1e0FDhffrIFvOOtR6IF20V8PwFGEFoe+d5JWjRzOn8amBIhe7s5kEPLtn7//saTJy+2n25qzQrM5S56suUSrp5vwfJH4sQNHjhwvdqRJTN6PCYBtD8KomKZnEX6T2TwNNk5nvAq6zV8zmawqeMCVYx6erEJTL02SG1HPVka8LAiwcQxYwpHqFmW/e5AFKxjhYJ6FU4vYSdpEc9BhYDRxfnklY41Kx9lDWdBSbvtl4Osbbkj2rQwicUEMDmWNNuK7GX1LC1yYzWiI29JB25D9PGrTr3ud1/0lBI9/+yBDOm4ka1cXTnwC86s6mEQCZLcxDKwZQbA5HJn1VexkPeAmUlSvtIYQOdUwlNKnmempVp+ZV3yoxhI24AA6UVLZWlK3cVGVpL19NwiTYn9+uBQgLBjdUrtkFMFIWwIEElWR79Mmax0n9rfTPhhq3e8P8D7y0un9RQJI9JFFN1tIfUVpiyUg/ItlyphmGKGiEMtoT+DRSuJrobZ2tqD0kSUhMk+AyV4dO2fEdiNoR4yZgGPJfI8PxPswe+UB9L43pN3YuCJv54gfQIJC/lH6UA5QocTqBl0mbpGSPWN5UUbf5WP7cga5p0c7MZ4rBvHGwHDO2Sz42U62CBH4InQJcWaYCobvYiSVUdYwnwE9aOAbXChyDPhHB8cEDgokGVVVTJ508pLpuKCHhptnIs9BclEZ8TKMPFVhRl8OWKkHSiYQ3q4mrYOoSOzEJFkAAKfOFBKtUdkOQW3ZFiXTOLifFWel3fgv8w7umVuKcz2Ghgtf1rQNM2ZpBNdO773zLZr7lidF6LfQftM+gdDhmZ9qdJ66gp+Wpr3EyZZFMpA4nHODVIH5pmbxMEhw2AItdFsP9XI+XvRxSuPLBVHC4bnXs9ft/mxGQA3Zq244UISqBpWD0Qcw18B9wpaBmaiuF0l7b7OzF+C5MzUnopn2c4Mvpiukc1gpfKlSyWm0juwu3BdATS7CGHew+hXTplhtCOofyGF9RXsLH73jCHf8fniCiKZnc/vLZeLlAN7gopfvNPFji6Q7h5MbyRELHpStyUxjYDXuusk102/G1mkdHWkk6nOS0MXHXaP7VR9i251pMERcgCuVkTJHCxgDALoIn2DKvziKwATBpgI80JdwT272nQAx5BxPVOaYl8lpS49JxHpX+vtOMgu09PAjBE8YeolrYv02jLAWbRcAHu8heZdTE4V3WlmXfK5X825SV5PFUr0RrQnlEckGyd7sH+2967kqYk8In7DDym7D7ludVH61AzfKlFyr0ntbTFsdG7qUBlkU0QQqqS49yXyNMsmoqQYWjhyrJSWF6WHgKZq9m/zZLFrTy9p4GzRpqeImuCw851d2BQ/Eaog6Zk43L0C7b5kXkyqrnf0Lys4uJpL9byes6o7szrJaVB4oeLbOc5VaTjdgG/elZFr3kzpWaTaT4HImaU1RyIzyF3NcuYLciZNqLVVmxam4MiEiKDjlLxCBS0GISk1WIxUPzysoQKZoruBYwGPouaHqSECCkCKEMkKHoUublUfKie3uN3Mr9JNy8jYMgmlTcVmfEyMgkXu13M1wyxMif+F7ryK48YIJYOBBGzaoCTuGYMpZkGdvOITF/Fpye3PtFyDI9eZDRCJrLMAC/X2IFQ8axNk45AgYHGnKmnIKfbdAkPGxxvb21vblfona4SoqCzkp+S1g9sdiY3ncJbfEtWqtCensZVOUB4lZccq67+bB/sARvHq7dJ2S9fk5IiBnBBJWrc9Yk661ztNauhue+JwNVqlSePAv01s5U/9SHqsLWQA8P5eEeNcI8+p5psZ6RVDX8bX3Dh3bcCDm4gt+lBRe6kVDwU2Mqcc6rsJm0vrl+9LCiEteD108+bjytTJwDhznCvLEDVO5ynainszcGUlntXIAqj1wKYYuWo7Wf58nT8MNQzq+qSMqlWu2O2gFdj20e+Tvde3lZq0y54qZMN2VyHc8UbN3vKaW0QPqO9UNxtZ1a/gW4ItwUvsF6piYdrUy8W/1wLYNE4QjKqTIFTB6SPfI54e2hu2Dh2OibQaz8+K2+T26Rqys4Z6LljfxTFtsYIaR22HVl82MrEqiPIkY5eq6fJ8t7ZPqrXD3ubjR26EKchwgORfkBApZSpL7YOF2OXjc/IjlEsKeH1Djznga4qdyjwG9Y3qnxJRWZDbpUYPyVKCEfRJcZjVcHkxGiVJDV0QNBxoOLWb2gXaJewu4MxJQxLZ1GmoeMbY7sBVsE34JgnAFR7yLj4pa3BvFboY/Pv2ki2rkgPTE0qONH3JjRX3DnM1SaCVTRzOgv+m47+W2NZORFY/5YbWz8723iNhl/wLfHupCzvTT6uYC7gNbJdhy3uDackiLYj+YCbsZsd6zZkSDOqOg2WjzzlAsg1BFPD73tvKNUTqW9UNJ7sqHaZB54ZHg7r/MG00qbd3NWe3pTt3jaLY/5SAuAsgJSK97YogbEEWu0TUqt5TEqXHSIiQ6iEhXZAWnycBGU0XlschMxx0KUwo1WeXrtIr9t6hCEChGHUPJeIioWVdHlfabT6jCSeULlRhHU4Z0u4V055JReWmiXvH47Kw7YhYcsrAI/1ZBRvpo8Q98oFaoSOfh/7B6SdAnXa+k58o+01Vfdbv64u51NS7sKsgmSYmxm+6htUoktJVFov2ur1RIJlTGhC/L/XWh9M1pVaor7jjeue3/a6bQkSFXdoMAsrbOqdychtyK08TIoQkyauf1TpzZCKTlGSA2kNWMpnLUjOEmAK0bXK3myGaWgPYyr1ksq8X6MHF0dEPrc3L8w0ktrpjAir6PlQ4gbujkAFJDqBytOzrxrXZaNrpxeT1Yii9Me4qeF5AKaRKGksxJC14yavCXlz+sDT3F6CQJHkgCLa2UR/d5lWiiEZIr0zHU5FYJ66FxSj+psIs7K5/883WzvoO7OnOGD0H0WYaes2RumhV+FvdihWDaB3yXX4N+uIdLKdMz3z3rNvq+Im3P/WsYvIth+pajqb5IZeqmEQt7X+V+JHa6YN0ONxzh6/vZe9dOctpdhFzoivbJ0cD9vE1CPnWK0YYtLE12dCs/Q5HKUX59ayXcVl3JrgGiUIwyEvKiWROhc/mvskSmSbijNWpeNSGMXV+2pKedPlUTSaTyIqE1kS+Tb3PmepROTjmOtRfNLD0dqO+jqOk7Eaag2Dy1ZSaPSP8GrDB8VT7MUGvFlP/0Y35i+PJwcEx5/dyXPYXBhEKrZD/oQuk3L+495au62Yx0t/MmnABgqmmBOwweazystp07BGB382/xatHlRBD4TwWy3F28RKUaFHk/sLBwUVFBP7D45+hmgOauBM3WixMMqpkCHuj3+GN/khvoia8jN/6fg0Jz7+kRyPncHVuea18hT16XwZNUKfluf/94sXjpwA8eoFCIe+Z0m5otJ2iIJBFa+W/1Ft6WEHfm1My8rIWDc10O25HfFeTtRixwtN57HWorNAc+QOdR2+tqHR2eWwADwPH4Voxbk/dkuAebIRFLQ2Vg6lfB210cqhfFffJ/fI76ihvJzBZ/usAst/4QZNzaBOuT9x5y1zGjQOtVx1k8nxRjyZkuTT7XSu5McFDPTUpo+dMswmVCjwVGmcqqGdhcKZYHYL+2bmRF4kD6AyDDRjJQIRrU4DELRUQQgI756dgierr/b8u0H2b20Z68SOgSTDoKoImpPzf+SRImFaY5TL5osh8nCb5WMJmzF+3bVJuK/lwVb8DC+5mNaHGY50cnC9v7ceDCdJtcQenFqrSmG9/Ob5dmmZ1pdPOYAeXp42smkx1PJnJ3URvq0IfVW2ZiVMRqLoDdtnv04G8pS8GVr/KAsxtWZ5X8+bDbxToilUUJNECnVRCtJqS2dcM1vSKd5QvCqKUIU8pl08zC7/C4YEPH8FFJRyPZZWbYTVSc06El3yGImhGdbedRQUqd+80VQcpL4LoghAoggtWbFXNt5LMBFSBsv/ZgeJVFvt1MVxzuqVTKWXptAnl19cwUQ9oWIkuLzMwhO4pMOBifQQL6Zst0z3OT63WM2/8YKpKna85sEGodWqnIH+WQJtdHCfYvtV5cn8dPL/eM+kJpk8TyC9ikQCzqAgAA2h0I4SGanHcRttwXdjDUJv8eW574+9PNyAsbT589HDnCcZaZoTmYikd1nCw/Wq3rxq8BaFrJDrTTGp1wEXi6Dmb4Z2QenaZlyYht2ssHcw1fkgA2Ek3FGbSHuLEj8RpkoGKjFSMeJPM3HoRaMSnH1iJgsGk6QkGSB92MJIJmvuJ3hx6EiU6U1K1KUPWuUg6hJKMwd3w9LmSIKrGeYzG13zdNidGzEw1L+MqkZriqT8EF8Ch4BniIWuPOsCLGGSnPjIGJspE3dhP4QWUuwOKr6akuDOZEhY+3GeHb++Oc6p6Req2DXep5Nfkwjtqr6ZJMWZHro1S5Q2qQ2XkPl1FudvWeUTvqEFCXMghQhRFT8t/pWXC+9jMymy2eSIOmT3mz7K7uGEEbLNm+u0mY2YZr8ksA+UjInEWMSzX7xyNtCOr5h/5wt2Td8qPUPAXHyoe5bic7+ZqXZtq9ZBYCQwAgvxQzb1V+UNID+Oz2PhlCZQy802eTMhWmrC4mqZHyMrPviDtJhwvlMXTt9pAGnwZB1Xe/rjyyKsaPD1BRn1KmGNNao/iHSS6QR9kYFWtF8dCitS+ICtv0m9uwptOD7GDfZ7TbozaBlpsNSJhQyaeMyf5pp3EvlU1jNuBpMvZ+m5sSeU354cssw+7EgdMTJ83B/vqjcv73wZJ/t+HRV8zfYezxBc6k0vZt1ODiiFmszYwAHaUB94qVLOLk/SEojVZJ2nailtv8IbVqRSSPAUbB3C1EMG3suYxOq6VotwPgABcJs4Vsh1iO/DhZRjBjLjwOTqIDyVYENE6cYU4GCydPnGcO86KcskYQ6cIgJO4qqasuXrn1uuV57dah7JAZBdiykfI2xmQsMUXNee/z9t4cMbgGDH1iAzHEfTeiag2qoJ3bsvpjJG8kXaY+DJEqHQddtITGtnFXc6LjIWCTU/Mnv1RdDjVQCpd68fpK9RAjA6Eck6DzH0Q7U3V6b0b/cd4AO9eSuriQQs2jvre7yTuv4FfgvWLfjIO2WuY7o2jOIChjhPmzqOICqsXU9JqmlqreTV/ubAq6ATFj/MxVTs3XSsnhSjZ8N/fqpNTTiPk1R5Hw2WzpTANnsP4k0SZgsnALl33j0w0IEjCRAvCDvJoV/o+QpMQWfpKbV9hK4fOikVPlAurYmzyJTLVJL5nqGMLCdAgDFyhJgfZ/gC3kvRvuRUL8k872y0EA+2VW93CQrGrhsgBLJVutCaJzT0DIdBe+v40ZdpQBVb0gBlJQQxZSTJsbzBRnJGxc8uCnvEGfmHynbM/OgXnh0dHfDQRlZZg13kYLkYpg1f2PEbeCFApjU6Ng1DAX6SYgPlr40vV/hFFkM+J2o60KxWMBPmvonKr9WwqUkkqZYNWF5EJPIjxKLx4JZK1pC8UsZ7uHpL6RZIf6d0qOQ70e8J46I4n44IY7If7R/DWEIrQp5PTrfDuf5qNZV3WW2nfCCwknXLuhY3Z7FRhbUuFnUO3y7pzNVonC1BxXGnL7pLRmiDLvTZj0t1e1GJ418VUDPPZOQ8lE1Q8bSqzYtndyY4bCp5gUHNEpphrLfH0UECfIeZceJ5EPWSpYvuabgZXmBbyPc47ty2EtZSz5Novat2rBwOlhlvL905P4bLkaFJX6DdycI3q84rJXXjBCmOir7RQJfHoVvhIFieodyUt0aVQDFYk96gt+aBT7hyeGYvakjlmCU8lI249HZeL5NvJQ2ANopmTsw2w09k9JN+s8Fje94gMrVyvBv8qCGS1O/hRs/DBch1OxIUEop+1qLOZeaVMD8qOd6L33esDWcp8axuahG3+l6SGQtKowxRqnyQyo24AvDulcw68ULSRuC97XUpXhpWSWyPxveGR0pvzQXRLHtBDEAlJX3GONE0IYhUOZM8h3nEl4GNsZbNiMxQyUnfxpIo0JLvbRjZKN+o4ChFhkrjWQOzJ+wHMTKXxigt1SMoLu13JPMrhcJtnle/wI8GypYm84Yt8u+cQDbeByTyABsUxcDkLB07uJqlF9QV+KWXWyf9wq3kOfLRHqN0L1blnBiHxYoNTatg/s4VP87MLY9YxIPdtBowBidFpVWnP8k3ZshVXJT57HHbLLR1OvjkALw9+aW/yBM18zTakZAlRbaRi+8QcTv28IU43GVKlBifgfr+qSiSHydchCcTQwEWu26wVr/tUIGTp9JEPDAClaZGToybWwZ9a7qu86NVE+MEOVoVrqNDTebnI+6W/y5xLLzoOG/n+FCY7HMjL2ERrmGUGME/v1/dPTkvgcW/4TcW15V+3kE273iKFCYnHnci7fjsUU9Ns1jguI4PWT0yjPYVW5AMkczHjVOT2wi9G+5cDDsddLDonF3u9JoUMuoTz+97Z0WH22lPR0UBDviiozVU8ukK+65Zf2OMg6HfjkUuS4RSKLU60onx+VC1+mwwEG6oG2/h2cQygFO4eAmX/qLxR88w3btgXPAz+MUNzzG1INBf6PBzo8EhatvL+fBatBr1moUZD7rk22SB4Se0jwjwvxNpU+2yZFoEmnSiRsBJ6mgS6R3hROneW4pH0gUKy6j7GdRwJ+5nuTWLYLC6DLmY3l526duCmU3/AplTy/qiiESDfC1APnSLhkYvzKwrbUV3EZ+OKkQTZINOrAvKuPHYri0V8mYNb6B3oHlLiVfLuCjex8L0qwSiV9zy7EU5fMzh31ZaXCseOqo7GRQIWQ2quPRjFoNybDrW3o+9eJI+Uj7njTcnWEYW1TKNpcKbKq8LFjlm0SkK6rPxHTnApvcI8WOB9iTpYoj05O9B6I2Lo5Fp5KySXbLjO838Pk/JXYDnBk2kRhj3Ngm8+fH0nnaF9iyTcmkOWRmCZvSRms9UqV1bn9Ta3KJgPajyY3F5LVHkJE6G4YRXg53hL8dImMe2lLDHa4RDlCnfFeIVYGKswPKbvWnHAo+mewbUv05rk7Tbdc6Th0BVWibE2e8phsmnvux0VjqvWnoSQ1Qu1080yLqaV6sYENq1AMQzwdc/dIuqyuTJ7QqntRYgWqNEpUq8zlaaIfqPdgI3gdpO7H46IsLoD9z5fr+gV+QiJtVcmAssnf3n54s4XC2NkT33gu8qh8PjOSvGIs+t5eSctXboYio4sGk0ZYYeeu65RymkFXJVsv4pv34BcirnYlRF2KKruqF1w1s6ILiiHeB1jmyQVtdTWURez4B5RKK3Hctf5tqp8nayGAbCwNtUBZx1UdHj8FGJqUWr/flGnuZEJGhEreqsxoN1nihAsQmKRGSQdOzucBQCG1isZGahI8qtRrUXuptqBOKvYFuWENixILX1kUWiKYC6V5t1wgg+q4OIxjmPET/l6wcUdPLPRUWVX5dl2etOXYVuSTzqIhAtM6h8cscXGaENEjmPC8etMdSvltvL1HJ37ais2MTF/tnXo1H5DO5Ln5eqAsNKQudddz9X7a3zk1IludkaBkr6ibqAMwyfLvJzCQVxrTrdKqPSnBgsF+eML0pLCOEOQkImB0JN6UEWRLM8NubMRfXDCG6nZ/3Erdh0038YF1ajLKgMktlfhVOAxnqI8NZqzQf8xv1TpmYVidvaIjs7e553SOva6R6kwnfmjCf2ZPnWP0ycbm3998WRj+9uH9zfM0VHLdV18NdQMkjRj4GCvdx/BTz6M1hOBpHQEsQM5guQ3dg+ldTP8hgYiiY5FwZIw9FqUEcLOKYU2DGb1ra9DfUJDoQKVq/kloJpa14gZp52izuPpCCiWMGNVsZhyPhAm00veSPhYS+rfl6oQ8PZ3OzenAIN5eLcEoYsiw8ze1C5rcmRk5Xy9d0zu3dD2sOm0EddMqGMNvYKJVFYn6p9CB0TPkBZgqJVoFRLXUEe4GCBGKtVAqEuFIiBpt2As5h1pzYTaIV+XRReR+JByJdfDSzW01ugMXzIL8xZVNemncgy7Zp4KT4oIvhedXqKjZQwzEqKKOTt1k9SA9Pst6mb76gIooePeo3bqZueVmoNUpsPCdtoIvIGCvnIa15RQV0Tg1YaAQSQeEN77zjLAxcKA5fpZAm6v9de/MrI3/vGg5ziYEdsMqji23YIJLWrqFBOtsecJ7C4tsNFNZd/Ep+NUgTsGuyZjpmRXll6gfFx9faCtaNRACGaPOq8/nx5NfkU0owA0h/PUk531rzYs7J/MAIMdsJjC+ihCAt0hDGCOGPGBNYfnFl8ikNV4J0jPvJntuU+HlNU73lAXCLG2NznfPvgZaf0s/naeTzAl8Uib4KayAvFb3thA8Nx+zVO7yjFtb3y79beH33zFpZXxrfrIPtPxOsQo/n6wvfX48caDF18+vf+3jR2gNGmBPDJ/1vTYMLol+Pvx9taXmxuPiPvkaFD26MXmxjdf7XwtjNHh8br09O7c5zfhvIz8x4gmvsAIbt+E04b3fWf7oQBIeUXnyAaAy8r92wDDQFWuZVjWbLCkJoKekvyj3NiHT7A1EGrw0wltXYQ4F9qhZB5v9A6RYPmJ3CHlIZIzQUU0LxfODX7P1/OnB0BDlLB9rWvp38xRTtfhK5azSABrBo4MfKOAm4f79MSIWwFAKko30tiMNugd4EdPsZOHsEOF4tpMxAkGruuA/2/dnYvXiFo9hAUzRsA65mZo5GUw3Z2RdoHEF8MF/XzJQWjKhk6IlEGk/9l+aJ5kufFsv/nWBnvS9EiBEaLDVlOAE6AqfUQVpl4USgFihsHH7x++PN86zhp/1R2HOOe64vraTZRWwXkqC4PtvExTRfvpqh5bA2dJkrtGUe22KlGvotJyhrwDPTSBW0lqArTfWDlBALHmI/Q8jk4ZudzBNxo2I4lUpYmSAqA0sSv4msGzO/oQlpGs4IkG5tg5+EIhXgCPAjgKcD+SXmLvJ6TvmE/hmMaE48xMc+UMBcOVYC9l99S8r5fBdgpMlyngKz9wN7d1yFtUICA5lc5FLNBZrIciuuCZEzwjNs2ojK9OkyoBrOmmz2fHw1GHdM6dioVAmZaL8ynHnr8yY/fj+y1d4YC6sa3UYNEMVXq1xUQFq7zTnVMeC+BrvAusAlhcx6eavmtaToConA2Ed6SagiRdBZ4XXY/NVZqVmuDfgM+c/p0sA9+cnP+TGYJkDwRZySqkQqQTCZmuOVKPANMPaVV2oq7V4fHujvd2YE2oACxrzj8vn+nwB9qi3ne9e8NDMhBqoDlKMwEAiRBfJrpfq+ep2LuBegtSJ2cq5skyjlgGsyEkS9Aoz2NiArs9Vx2u7/Nde5rQqxizCb9ST2yijRYiZ+GkdsSiIo0lXQxoPN74SHaKiVbWpLpcxlBEdPIww69BlCXZYAM86Wa4GobSHVvZVatTJiVj/YW6YldsHxe83+SXdvKz/j0oX0F/SYJWbO7ByITpG0Z2sqfUGPRs8PpFZRpg+XtuQL43hDocGlLsiddlzutGby4kL+G4YbpNLtnidPZs0aJICMoMOy/uy5/Ek8z7INSs7anKqb72eTatWclc2XdAwDhqWy1xYXrXdEKZa425I04Mo3cM9XOV5pSdqAKjp82Xbi6Ff1RPojDR6YYtu6UUc2qEkGpAb2i3W49nY4pxhcgP4CSnTEq67fKDGGh6aF4D6Yn3ID8r8981B8c8R7n4trb/BoZliPA4ZMITeqttcdGTwSiuoqxc4eAqTw+/Bf3DUMBl/XwLDNYbkC/8joTOlsKnbmaQbg7/1eJxlZuV1FK70lU+r5BcrK5ybntmEHX6f/418LM89xRws8DGNCmwtd7/x9r3N1d1HNv+n08BSqoskhjs5N5UiuSGwqA4igERId9UHvGDI3QAXQsdPSQZcx2++1urV/dMz+zZ5wg7qYrR2Xv2/J6e/rkalMVJ1uc3PvzseU6C1XeZLoXvjD/+Seerr/Z8YabEzk8xFgWapA9KofvUs2f5leCgVvYoyH8GfPvGFa9YmpL+YaDWkWrnaEVJ/OzsBGAN7TLOGo7LAuLsYgTU89j03NGAWrIf//vz7qPdJ3+ZzYcftCfJP+V49U5U1eumnJo+fKv1sCLInKQ2OiDPuFuNsCwHkK4QNdxu3p2f8joWKZbGSo4vsSA7Q6s7HJqKb/xV7VjJYNvZR4ur6BCILAyP65SjGxXf2aybz859VysBjta/JX6h/rIc6qEIp3dO55iHuHG/DdwVtnGeVrxW5IWqLUfaVm+4uIA2ntIRvtEpa7sA/EqEUcvsjZZj8dsZdD1+S4w9VN3Dej0eXhvl+rY1PKX4ZvG2d5i9iigyo+HFY0isZEbrNOC7oHh9B6qHirpCvqfE+8dxToCmwVRO3CLKVVoX0N60OJfaa0VEmyqATJYrXr4qiOFfBXAF+H+gZnT3MFSDxTnSo0MAavU2MrxukpbT8No8Zzlct4LyFACjH5Ukq+r8k1+iLLMfUVv93h0AZSDgyvSZy1IePlyRSYivsI3PYbtrUQxt5XASxQa0uR8djtzpXyedTC+qRgPrIlvtY9N9f16/bbW02CnS0AYZo9Pbgmm1bWbvME6BvznFdtnKQ9njaKUW6rdBjngNyErf0vfthr9dyHdIKmqaClmi8chB9j6SPmzj1oFJZrX7ZM9zixaY9becGi0/dmvQ2bzVwhyvX1TLbc6eGPduDyuXtmp9Yhs2eZ3YttNBn4X/XQcFKjLULt/onLYwnyketz6IIjKX+Gv9SFxDh6Jpuvm9l2bugQP2lGmocYKDiz/Eh43Q7pf4WWTHCmw5jfEJxXGvfw1S5FYQhrpWecTM8ylCTm06E1ERFKvSZOqOyJfzonNw6vUWLTyA6Y0Ko6tqXVOtijfoWicKbjhfqzFLS9/5HD1Fgl7A21YWiWEQby+Q1Q23lLVYtCWQNpbM67gIRvgGcMombw/L29YNri7nf+W1pSztKGQm1I7kbaqe6ydEllm9PTw+goovNVE9JcB5pNbuALMMIyzY9OdPP/uGrWrgmnuLAUPsgz1J5WS13r6RGHqw1+OuoKEt6rKIkG967QbUBBwychwxrhRvlLqQCi+4adxENJ+j+b9a0U0DvYBg9wrNIDbDahGBqumEMcFbbT+8z5ObooP4LTunmyFwgPGLFfuEeWlTesH5xFem1XuViwVGo9nLQfa6AhkeqSe6pa4ETn9VnihDbRlnlKhqHBRORzk0Y9T9NZLhhIxF39T15FyCqBojHqkOzMArZi9fL/rY+ZgTfkJdywQE9heb1Jdk2qilDHskCCygtdfYIcOMW/k3+yQfR6a3Fta1L8l3QHkhQ2GdBE3Tb83w6+XihN4E2CSWnMA3QMa1123KxF0Q//3aOhP1qe+DJS7Q81VN28tenu+ZTnSaxuIqVed6ZN26PFUi9jDy2e608iaza9jFU7s4xgCdSstqtuqifMx9o4NOmFLm4FaTIaf350lKis4/W7fJGv1kQUTIyrbNt6x1OKEEuX5b6BcDoOCCNNvy3QYqGl0MWg+uNBEM/ErUITn6ZL169i8Ml8fNSZKCAhkcdajTNyZKyk4/56+Fx5drKhp8npbmRRoHqSJp4fNr286cVwL327gQzLXuhqt4GoN7Q4GCvU8ZLbzZD4T8Rw+TnSp727iGt5IFizAZqH3TfX6yfGnXebU9KWFRqwf98e7UvVzGI0MQEmIl878ozXBhHahaEAGZjwkDpJ0043zhEcyV29GfCK+Zs2ZxCT2MjzqFco71SA5btskmsZ24o33pPadk3ghhJzdc5OZgtpDtupNkHL8+FaOLbYyq9GzwN6v2A6wUIYyM5nDqHCOGc0hhG88JHlqKcoB+md2pqHjYj5OSn0ILiQ3lTjHzhrCyq0oOf3y1dX4J/5UlVqZQeiemz30SPkmXOEJRfZNm1wp/xk6IgqQDY84wNOXBNQT/PwVTtIVzwH3Ls/IHVMm/7UhsbYXsV8n3VCjybvnOtp1YO1Wuf5tYlSln4zY2z0uXHNME3i7blQ5ydV5DtRrswqy3WMHuyiGpNGrokO0r4JiwW/LQbFPSlfxrc2YzfHe2fBGeoP+mAFb1ITmCtqHhs2Qh933onxAauIzo0HicbgasGoClxf2E82XT293O836ndGrLetUETRFgqkx5MIq4Hxl9RmEXHXp/uec9tn0C7+AQbqYx82R9/qi5WmpV4bfp7BGOFQIYLyK+25URDpHPeQtX0VoeLlfocFtewdaF10pzO/IrSq+nfFKDwWoINWXQxjcl++sGj5F2yykFB7yFaHvCL3PClcLITkRxie+An+Ny5ocUId5+a8TWN4v9RoQx31oaRZe7HUjnKW3iPUuHLZRdS9prUWnsHJunX+68J1mzh6tM96RDlWnk3BtxdtZsGHu0PmrLOENDWoLlGhHKBT2wTJM1PN1jDJs8dT6h3WPGXgtA4M3iFHeAeWGQfjG1dMvahMa8Jt2TbaqNBHDX08aZIPnV/QSyOA1P8hS+YdNJ0UPF8X/W67+clgzZ3SJc5HiOK9DkVNGPDuasjnptEKbc5cJEIj9VjG5X+7yhh535hZN0nxIclmPweaZ4PEac4f5sGpyxnU34rOkgOicuTVtL61h4ks2Ley00srvYOWfQ4Gqg4SPTEo8QNYbnMMGIcAKsDyEc7h515ijTy9qwLoEJvNy3CJttVCvOfuJQWIBIgFzrheeFwgog09uqlN4Zre7vfvkXQL/HJjXVkbCL6xQ8taem3bru/a1KAH3RmOhU+cSv5LotYFIfOJkoU1XBVKrRzh8QyA1Q3XWqmdKuhJ5C7bl1f3n6XiQEMwEqUl0QDldHSBQelh4ub9phzVoXZytCdu04fr+PRgCXZXo0J5CL314i8wGi4qpRXMZzN0LJHY3CXmr0ww1enN8hfPbIHAOsgS6qqnFoo9LwQ2RJLpHdulcT7etDFc31K4H6tylsPJtX7qczxSM3mdg3kITkOt36pbVZDqbIst09ncFl02GoHFeOuqfJPBo2sLNSq9OeoBys0VWrdTmIMYfxPOQan76C1RA7r1LFRNyKHNo4MkRs8eUhhaoxe6QdV6bcDZXVYaJ3NvVx9igZlrfBWmrlfDWucBT/NF1uNci/9bPoB11Vh+YtMRh6uvJwHyPUgivRZbPoTbVOckbL754H1bk9ElqY+/r5XKqL6/6y4WjzpgmWqHrgs6uZIYejR+nPlP1Rd5bfnx17Ggte6F1THFqto4JrlSDNF0tMKpkozOWvrnlm8fs7SjvI++fFEqCQKwzl2i+vfb78bf7cByhu1iyJkrpx/qPmpn93rNBNu/dwEOI5GaCCJd8ZIocBX5uJ6Ndn8LXy7TwloLVpGJh8Bes5g4j61orxdG6khnCCAhFkRhs4SMQGEC4sq76G8E5QRmskEb7Gq3hyEmv2j3oaS+IUBwuui5p3JMSA1bu6LVOarS54A+KNzDJuthcf2WT2WwsKZdj2cuucYSPPL8nVFN3ojIdQOlvptnceOc7VWLfk3BH8KbL7gREheD8DukJ4gdX51GutF3dEnW1Vz1JDG/ae/1u41a6ybJADXbt3snLM+iD9tu0kxZVZ6OKRrq8ZiBGedW4/oAARpiaHuplo0PD9m/ijsyw6tXop7wSvq6S3wYLLHFfDVrg8rQ74Yw9yEammZ9nbv2tMiR3uU2rdcWlpEyAd0pWO9hWP5kiHkHB0XLSLBSppc/FhqGz9b3mWxbqZHjW/gFIUeYCwb7YSB9Ddx/WFRUjebd9OBpQ8HEUR0t1TdmnDdFVNUFFsTaLIwHcmJivt6dhwysfjl3qvEBQveYv6Ro9q9vhRc76BfywjFn/ThfWpZOs0UHBZfeolTWXK5VNN+zcOCISn5hTYuVl3ropzWqJwF9jo2BmmuWKNOUNh50Lm4om07JX7NnXMVELxY3y+8z1XpQ2PKSNlk4670CpX3NVt9fYRVMdu3YiuhrowMfFhK03Sqlwckj9TWY6eaYlZxfTIj64eyUDzSBBoDZJBGVyvlkhjFIvz6mR1uDhxjzIlnW0kH23N49MvF2/d9luXPQdkV4HbrlC1auqhXRwb+2PvpafRB3ON15SHSsXlgih1Ftp5PYINmb2mEd2nYmKroP049V3pSu+Nx3SV8KCw+NhGUpKLyryIox1ZHynOLXOMdv/1uoyqPuDEjpnpZHSDz6wBx0g9R/ObPjU0f/bcPqGSoWQtsAcUJAaKKNr7wTNw79dUqKikIqLnWxqWWJj/fXJwGxV3SEewIkSjzfYPHsxG5UCg12BjO3qJz5QMWqH1zGCnpuRr9uo3dfUznEjr+XOXXkrCwGqTI0ynXna0LitE1mhu8DxNK2+JJ/oceDZpHjurpSo7nPtP1Xd5HMoAqhusT3gKUGSd3AM2oL/ufUFaUrGfCXDXzHh5PDlEPDwFTBcqiwbH5ConT9Wrf3VM2lJlTIPZcxs7Us6uu8hCIee3GBwFbXL3Xlpi5+r/8DzehJNnf62mK0+vXNE75skLaHoTR83hxeS3WUV/Gkvb1pX3MuSJC3jc2VnTD0SzjJQUTRQXE0zxCzIPu/o1o9moDZRd5Z+PDDDF55w0NXMp0aQ8xke5kdo89FnLtDEOeqp5qnbNmWHVK72MbwrhbD5YA9XIlWds1hAAIeV0cYZDooiSgSxn+MjK/m8os/5z09LGMeYMbczmPUxcYwFaKWFNSQsiJGwudWqioJTyymjfNEkdnHWX62qmbxN9et4HE2voutVq8LrH8Ksx6e5hu52IRbfyw2iLodQGMEPLpZNpzVpj1zwuodt5A5792IPwwn7HJDmxrqbx9wiebsKxFrP5Z4oSQL2myjPxzuCe6xjEHfV5AaZJGQNRXDqH0jQL963ZbZ3GMfFRm0cNbGf83urNmWXBQ7yVmoeSu0Z5cPI8MDmj4MvUndpvlah4Z5qO9FVEGCU4hGG+n0En3aBTlsoQYK2rnVu2uVt7acxQ6l5ldeL1T18tIyvsFSQym46gM/AbfmQeNjXfRqe5HESJ5aCXhNZEkua1NOtmZDOFeNZ8951TMFFt0S1K1t5hHN5mpfU6SlcRle7rtVh9nlQMHu/F4IoNw6ghEa5kGC8lc/JmtZH/YoZL+EQuj+BPQi1DSQtVAx18XRkXbYJj2QbxPvQLacsTEDhGWHZ8r59otRN5SvIb6f9HKiif35ZPapIxhSI2tFDUxboH1YkBqQhGwTUsUMqaX9U7QfRZFqRWP7XBsN8y/dpJzWGRE2YcDJk6HBbCNhCl5GIDUZSqycl6UA9Kp7T9GEZirLSNO2ez+raL11scgoX++uxktYBm+SWOvRsFsFtOjhAFC0xDPBEHmk5bBcMn7zCr6Ev+SrwETRhadz12rgXx0bprcqDOG7r4kOuwmGM6/OGpuwDCT88bEdM4e7MHRLvuS0/y0cEBtepPmwt05541sEbVmUTL4mFWdYBMPneXibgn8zSxYcRQRoJHm/FYisIM3aTDmvRscbdw5WevzJiLHPoYO3BGDDH3Cu8pfeQig/edshJTJ7NO0Z2ioUyNzF3lJEB65Xq9tGrD5AyzON87OfKNb8mZ/Ngw2rbZ+R79CjJPS9b562X5CjJJToOBBIKXxBboN/jzeGUZfTNIl7nPNB3h/Hnxq+0tld09hY+oUW6viPts4lfA9K64VNtzTW2LNtiwn5MNY+fSC86fEi+RdarIt/LQbzAmYp9XpAvUcHinGW+3//WDHQDdHhwg1uNJ0sREHXl7lKu5kq+4mpNP40cqn7MzV41ciyoeINaDFrcWkaJ25IN78iPlsUIESgSjkSfqOtz/mA6+38P0Bzd6FsZS6Rbk8X6xAuhsMcXg/P+Bfr6gEkff/v7801dSmEp5oaOfw+x437gmK3ZSGaq4Dz/8a7l8ph7jdJRqXRtpoSE6mBFc4X4C4z28wRSkmq5qxp2YtbAr8KsD4vDeTaiieewlvLOPMRMV/i1v9TkerOe5J7xYJ1lMedAG2cuPG3hRHf/78vIOfkQWokDNmM6RMQHm6uMVdfV8QLtB/LAefLV9fgO0AfNVrE+tG+O6LSalce/S1hkDGhNP5KTtRadEfg18mQLyC6gcDbzpsKlTwd1546mglm/qgpU+jW3WT98kbygb/VDiH4lKXSuxvdY6gsY+0/BGWOPNnEyyj/WCreZge+vukbO09iE9tpBmxMAPG7D/Xqk96ABXqm/W7ijv8lV7tI8Ike/85JROvbWHqVuTTdQE6KxVlF7F/7WkXzCV0Ez+gpGj/3zWhLjEPaPAv0MJ21Q1yNqxEfJxs8Kr0HSyAwPWrlFSkUUDqb967dPkvf2uWBtC0DX1k5OTuNFA6wxbwVoBSwkqGv2hr8dsFMiMFnnWXZF/G1md07OWi8VWfE47XKqYyoAj17morTk07pCymcMP8zP5RArugT47b+ToIF4HXLFqS6ZXFRyxlMlDZnuLjI+hCccXZpeyPxEoBabI4ti03IiV23lzdvEefkDOl3rJSPLORzxAga7jtyzi2WcwffGCIU5ArRaCTeHUnltDeG8h8CJt/rFL9jVRIjqzUk5xpNgVC1Ky3Iby8SHuYWqx1sK/u+Qk16DIkePyUX/JRJU9F7beZbn2v+HMZngwremEJ/M5tK2ytGnaIJyuZ8OG4n3cHTP2u3Nop6AB7aPSntjjuUtls0ec7cksOoa9lshSrFoicYq2+bHXQg5Ycz+Qq0UXydOiEUayZ+nEAmKeCV0UQ2N5bFOr+2j0VTZEc9xDr9DIUU81sgkFxqKqAktmDMPQMHDm5THQGTAr8sDJN7OHMZl7cr9blJX5IUqY593bb7nDx3TXAFoCkExosjAfm+JvbBHLRfv0wXtmFfcgwdfHZwdwIukClxPuoQrTj1wIUdkMz5r8t6XSeIDICophijycH4vF7Zk7gCY0Y2cNYfloN8GACcwzU6vZyRvPdX5wwDRba6coF5bPp/NdV26nX1aobXV4sx9dg/WXUcNaF9myqDUT6gyQH3e6u5mvRcNrIqcKqzFNwRT1dYFwzn1MPcGrfWc2nX1KOhzC5Jy2uyOcneUlHJWifrlO2C8JI+PwzQHjoG9Mt6ez3tIKNXTVKLsiNWKmupC6tKZXONgTeWFMzo3rhH3mzDkJCDjw/noLghUxLJLM3atM3mTJo+73WSiFt/gxNQ1cwexESE5SvmCyq/HvFtIHfXeCUCtpycLuKQgDdHjo1joakLdfreqpmijgRXS5uQHDjSJBRU+xQii/evOX5fe5gd9jqViA+GyN39/mDg3uIrk7mfXJ/zLGulmrisuVwS8mLjEf5fETgc3hbWcHqLZklDY6VJbePI+TTtOKm0dmC8+Y+hVcr/jF7S3ND7b3cFRVovS6Z1LJJuhXMbEqnjHwlT+gj4JaU2+DGMBCgHEArq3PkYS4xcXqsA1tsWY6jOh4agFjKWk6Zt8U+aPNMeU+6dCujsgHHNdSv+M+4iYc8XUWtuQB/LNYAufCLBi6Q9ag67UueDhXbuZw979GvEx94NKqTiMO8hUu7ZtP5RVPfTNRLQ/SK0vy3AyyYpk2Pk6X6d/tly2XLv6I8bhdHAA/yOeizcuX903Qv4YYZGJYgtKHEetEr+jZbCPW8FAHgo05Uw4Z8UGOrQlrsIn9+YhM6uE5s2smppjRHlx3Iy5Ae4S7zeU26R4povUcdwSrj3DVYisU700DOAiXLI6kGFsJlgxR3Zszty0YL8ox+fBz/1G7z0ADzkV8wmO18ZPi7iVH4ZCdI3jRM7JHlTkXuwXeT9isHsQ2STHIq0SBBKFH/DLzS3UCZh2lW6rQEYRRXQbYNJ5wpyC11R5sw/OpD0ISU0/Fj7X+MtIrRg04PDbUStM/x2HknDpowY/hQRJiRJMvz6p8Kt1Fy4oYFEn0KV1N6lsgw02ZKEsXZLV+po1Rw9benoGVc07ex+KJ3Aozasbnp4Q/7PMr23mgyGrlQUo6Op18tx1XeyJgkXSqE9mLxDJulVW+qk6mj4CcVckMlTCjWMepi83FO7C0oZopyhnQleTm1MzexljHHNso8w+/NzV05QP1yH8KwyWUQRuavEqgs9WWoyeLUNxdA+uE2p/gcXth1Y54xqIf5ZKPtgAOLsb5AGHmd+vl68KVZa9S1Ym1Q76CUJHapX15BhPocvGmU0KNP+4s+irQZHHarOGIortOZJIPxzToOXHfNnkdm+GH3vrhafnxl3BMRxx9zoNaaxbUe8w1HpuvL6Bv4wrIfDnOye1rB3tf7Tx6tvPoYB+MDUh6m6gKR+emnDly2B3JpSbM4QBGjM4mrdt6XVvWNqopo/V66UhA9AN2/ZGeC7AtygTx8vXJ3wqqYFZItxWh833+whegSuizR+vKKqCPsPGlmc82Kpv/cRpRxi1VnwZZQmYcwtcp4elLPXyfam9uonTZz1pdWOvg5bRKk1urVMzlVdL8aCWlSSvHRL+4O0pATu8UPuOHbvfT+QFduJq78QpyXRWWHK2KAl5JucPYo/CrVGQpQTsdlqzaOexJiqu8aR2aeiB/t7qM0LA29iqki/rDca/GQUW35ySJwv/yR8yK2ur4stdL6K1zXg3iECYer+sfJqgjMU2au3L5+gg19Np745568DR14eNwraZR+6Fb554KX2Tjw6dwV+nk9waZi9XZ6mT16v2tw5PVi28/BUwkQJeb6OCDvWe7j5483rl3wBjhzzytqSE6Pvvz3v6zu88e393nO2BWFLpyam7lX7DOHatyu7rEur+HgWrYO9EVQwKy3xUCyH//qe9JOQ4qkCIl0a5riPsbPZORE9zanferXfPhA8VbPXXe3PdOYc2kyx7n06Apz8+pAx1gRnFrqQWQO+uh8+fubD8/FTU2Y1szKOHO/56YYMpoh/ojn7zbDUanP/y0fFtdGxpdzrquwrbPufkLNK9e4T2Ca7a6C/csnZngL6H4Zh0kVN3sNvV3k119fS3qvAtQjLWFqdcjxT1DRZbgYHJ2NyrzSuLrcM8qonSUMMrSFspRuZiihpKwZbdB+UdWof998xBw63Ac/DbcwmKJNHl/nB4phgA8IfjlkVQO09WIZrpocevZhAg167u+3h+iZrpeRb9jfW0B6mCkSp1ZjOzCZeybCW7mve4V+PcJ/9N+b2bJYyvtnhqmgoYiR9tRkylAVg2s8WK/PiiTmHe9TO4Nj1ZPQP0p7ORV8GJlDwb076XlNtQeMISq8PfT/uNrq7YsgW3DUl6wavqkIekvIFuBj7tlE/Pp+fGrU2ZRjUThcNB9AA/dZ5bl+j8JMKR81U/+8ejes7/v7X+1s0+my04lkV/fn76wFABg7n7++ZZKf/Fg795Xz/Z3Ht/d3R98c7Y4fuvf+AeWYeCJ9YR3P8etfklF0Lp6WEoW0gFlma7utBfLkxM805dEzFnx8WvOBUwo1w6XYaHBMjH+hHpyc/XZYkoDRyugA8nSsljDCU4RKdk5l46t8E1C43jPgwBgIZwd4Pe+R2O43k8uIa68gc8G5HJkOtiKrNmIy774O8assHdzlPaF1N8GM3IMUivwkfrsiIDD6crUnEPjwlnSLDYc9xug1tMg6K+q0mUMkG1bqFnejAtK6m5sUK1t3uEOeMLs2q1joE9Dpkx+h7d+/s+jX/3iVn6eWoEOBJo+qnis74oEVMseBajWpWqxP+/ctI8e9O52wRhoFpBEg2cDN+zphW7oIje/P+Nh9eI2z6eG6CQ1tHoUEX5+85nwqu+Sx2B8V7SokrvTjraF2gJsOjkyONHwFFheDCYUh0uRZk0kIelDf9C8gH/z3oAOX8JYCTykN/9Bgap0ig8AFuZpKeDDWK7vPtcNafl+3j9+hcrt+S2zR0D0evl2uWT0VBGu6uZSl0iW+8+YaogV/83XhfyOg2T5vtDH3s3b/zz/1TY2xY1bN5ffL19sR5uQ1J9+npPYlBWdbVErO2hPn16hJe4IfctIx8UjmEBsmL8KxjO0KT9yVbsVbZeHxMG+3jfCCD9pkohysMuWX3/26lkeEN+c9PaCcEx0xtby28/N647BFx2sl8LJvHjxmomlbv1fm+J3v7oRU719h7POv374za8/xNN/nv/yF7devWmSRAA2xLogzQ3ksTfoiCs9C9ZRX+J2rLT9wnZ/VbZdeeV1EOqoNapoAhg7VIZuRnOMsPqGWZlyE5f2fbLrb6MAtnrPwA4Kl6j72PoYH4p86FGmOlemHvqUt5ePg36NE9qhd7G77NeufRiXK0ZN3MsX2mDNnkjvOpLTjsWpji/ZZ3mP6YrHhbcHnqirtLuzgpOqBW6mdWFChNL5Sc//5JHZ1+OA5KQJ3dUUqQ36O2iNpKtRBGPkGIzP9h/fe3aw+3AHyUXEI/12+Z+64e/vPNg5QF47wDU+uPsPvfzd58v/0Nu/7x48ApajJejTfCNqqOyca0YswEMbGbk95KBALawi+9VWhBHg+1/cqhV47wFrwBf/ips5KoGnq+XD4YZQyQDXUDhTvLfcNEwTQROFClKfYB8Qyy2vOj0zafXmpSla1qaR55MDHICPDwGgasPwitQ+zcWUSwxcqqrjqOZg21mD/YDZvGl+i8bTiVX6oVTZnSYSIBFujawfUcT5RdUebXJp7LyFf6HX4Ut+BKcKJBfCxPIWJkvKhtHPM7hcuDsylDqCV/J+TzU/KBEzbKm9aEx1wFavwkC86GGBPWAKVTbzCMxyIkiOVHx2AUfPBYsmyLH00FARknjo9ulBEPR0bqhvAr/WLHQRHq+UXTfNa8wpXT9MEMI0mDtsDNUSzsDHB9fDSzqXOG4X5/ohX2ahhg1a71LqS+Al8SDU5Evc/kcwGNVAgRSDbL9LHDKFEyV3odLPOmhBRVEZLeVeXZctJzz38FkdLJPt+HBbh3wdOTC2ytqiB9ISVzuKJTVJ7xPWWzGam9hH07ixg2aTyvE5OfZTR2ydcuae3OweLN4zyRsuDGST6/DPGbEFhSTAZH2blZ9UXMvFNeFcOS0ifhsQFxlKit2ft5a13iC2ueJHe2leUUfpC7dEUiNt/RJsDn7mVTmH1GYu/D58l5/c9HXdnToY/vsOgSBqWWaX4gNmNVRNfNBSgEfbVtvOAqwKJyFWcRbMpPqFkQlsTQT2bd3IWGA+R42mcoEDCcpVk4J6aFwifcW+XIzOeRoiHhILuk/cEUZE2gyUzJuySJuWG8wx8gFqj1nccdrBHrjaGtPb2NEH1luRjT3IaGFw1igwT2XOOiuQN+7IuthQXUQ8kuq9I5rE3PIlHaHTw4loWY+UX9lYwBgbENljGaIlIsOgJ5/GEZUVwECn/5QJT7tcP0QewiAOusgS2+f1I+sw5nd+rjufhcle65rp54sbIOc/iVmbpBNJE+eT4LRTKg3+w5RDyF2LCtvb3qxa4/sXk6c/7dv+kPOGSLUpBCJofqM/OF5ePLFAH/WETcb6JCeUWKFUHow/Vi/WNL1IyavKCqfXYD11u4yPOVFgTqWGbrxJ0rY253gfVqo4QoNt8SLix4ekrImWMTDCl2AjQsIvGLeA3HIEZJdTJOXEguIqvfbP5x5ObjNspgw32/zzuSeacKGVmizDYCGvcJNaNbtFPzy/CYfQN9tyIJmGeUKfff9yeddcE5l6yPzxy+5vpMezFwdgrXFF2HXsEpo+unmB0HXkTKtluChjbrsBCCvH7FfVcPEbgKLnxn49ZcpvoHw6ls2I1u3iJKyQRbMSnfsfnGZDRE9Uxfn1TEUkgyRyIwgq1xDGx+4hmKoCp5A+IqvgP4PZ4NT5o6Qfk/sYaEXKBdGM+ypn0HSWPuNY53wSB/x8ZfbWMHkSSkKvYO24vs9Ijkt1RQuQntkJGytCXYHvulDlKSAUWOIWPeSI9hjvAu1vgbl1BZOkwXKZMY5/hI5opIVU+50cbSnmJG+5EK0nkqIbC2fGT8Tq6+kHLRhi+anXJtMA1fbLJbQxy6PEM1pCXpxQmZ50VH116iGFgU/0r6Q9fIBLyEbPAfj8NLJDWYNWm0V+AQaVCTy669L+yCuZ7402e8/wsI6vuOlXBjRk/bU8KKUbqgtUdJ0NtvUvStVT53s1pcXEttrOGBICuh2BasAzEDMCs3P2/JAZLhWzEDDRDg6wka4Xy2Ne+D4pt679bvkfSNYCPh6WhOPTSzBOhG0gcOYGhYWx9G0Wv6PLJTS+fH7AhLcEJFMmXCre8ICHOeTLGXrnH1S2Xg88x0apWymA8aKtSFnJa9ZUlHSlE1pfo7KpGk19UgMy9SUda/TGFGk1C+RIPrVO/nuVEphYvOint3UrTPUXzIHL5TrAgZ+ocUDtncbhuYqTClLsaGXNBaHDjLu0IfiXuv6x3XYtTvy98QaWDJx799VqhbNxAQ/f+Owh8mzRlsZEnRFbTqOnrGP89dfVYTAmN7Oyg5MRu2qKWzjQfnCSq8tLXnRdHAnbTTxWxnTjZJhND8Y71NOgJVUmR/qN2VSZlpy6mEsPdh7dfXTwBLhG9/Ye3adS7nN3fHlysAerWnrxO7xo8nVTvKU/s5nYx7k1I2Kic5lAcElokQY7UNWUWZOOEBNUo32yhozpARi9hUsYQXP8m/zBCumwyWgmnCY/fC8xo/BFMIQQ2NdA5pRxXTpoE1BzzEfJd5sdserD0NnRlmMCjoXKRp/sRxlrqyKnxPJY+Xa3mZ5V00fz7eGSE0MAocuzOILMkAH85xX823jzcYhgnbWzLZUtLDY6DGSGsUf9Kk46dZ7PzCvCzYvKk4smH8AQB1qRjMWsEcDabShcn423sRvRBz3lMAGNofSen3qM96YWx1nj78LD+2jR5YzPQ1ES95SJz1K7vyK0yxRNQ2WU7Z7llMMXlyrSoD26t6PfOF4wdHHdSERQY0nui8bPSChO3sO1HRcl3/M3URckGr2mmUcXGYPvdV2sSdPsZtxpnmbLR2+3h+ejd+HLBtZp67gwXOs1s2Cz1L7MO4OoJgaGM7N12qyz361eeM4ANNjWcvR2dXa2TOkm69bIcC19Lsj5vdYkh2zACmLUos5PDu5+uaOIMvu9JZgGp+hdL1Fs0j2LSptGfxo7/z+rQ+tsqeSbznAnyluSuGm2A/rDTn+Ri2M94zd3k3sHTSmvTU9cAH6ltnUb3eLNJt5uQzPtNCS8iv4cBwIF0z+DmSiX0KgPugtxDl7GGf/oXrS5nPtNsa7xslE+qk2EZ83bkkqVRPHFHpv2x1IFhXWj6VzZlKi6HBOS9OhUPj79N9rDnq4VO6/s4X7/jjK6rjtCaSaHTXoalnVNjrOATVeqq//+/t7jxzv3n33x9b2vdg6e5AacVCQorskclu2UPks5Diblwct9cs7T3XxxhcM/OeAzE+V93icY8WAsfL5uJMI3Hgyn/7DSsa4DzE+/X3dQrmnjxgqMpbbnE0A0/ziU9bo4VYMMAAWOh/cIDhH9mZSjtZKf/k71iwt3Y7sYqrHZTH7H511VYDeyHKIOivJ68nrp1vZe2hVsN6i54gqawdorWQeNwNPn7phHhJKbPnawYl2SjtegowsBumOcEcnT8tiVQl1cwmchjxaRLa4IK6SezAOVAyw6P/j0oWoHW3uPPQIuqDPi3Zxer6SgiQWnJsGT+WckIFfwQVJypJhm3tcn50f04XfL9yFxKMTu2dmzk2NsvN/iOnz27GK18+ShpUHCzRavtnmd84tHdx/uPHl8F5kkn909eMbtgo9+/4efLcxJqnqHWTMhPgg9O/OAJTvP+fLk5RPobhFm+KU90zeepWobXM+hTZGreZG+5yY5nqO3i3eYh0/r88P0PN3zh+8N5kWhL+sjn4M1y1yZ9RNilLsbN7qoioRvXa4xNjdyqxYAXRPd5vqMU8lFU+xPypubIrKVfQ/Xtubvhv6tLUOtsnq7Az1ihtrDiJrh5OmxUKI9xnq+O7boPA0FTiSI/gRF0JpkG2yHsJeCRMLyH9h7rhmt7/v48m40nUuaffMExI4iYlLjNM+Lq5Mpwsz27pWTo3dNAlIVv7Sl/uoSe+UU1BPZ3yDDUuG6vVWmH7S1m85oBdBbn31WmppBUTcH66DYNBqAqLw5M8EsetIBPoXPee2qmVGvVGlJ7m8JgNIeSsiUzTZMyT+qs3vxgjclClMqlliyuismCJ+THVUOyFynzo//F2YumEoe/BmUd/+/d+/tPHuw+3AXWfPS9kixzAUDh/ZGujWU3JPnUJJCOX2Nkj6ULuur/JB2n2cBGIP+Fcvm80cLKKCZPWB57ZPJRvjE4zzjdvOkxtrWIHFrj18+d0ZUSWcQHdMRYdz6LxeXJxc3tqe0ts+JbyRU2/4x4gG5WCUwhOJRWgOaqElRny7g5vP0UIaQBSJADnFQP/0cB/XzNrOBAVp59FdHuCJ3q64GkX4JRAXHepBpAxwFK7mtf+5Uep3NqmqnSaxtw2OmhzKWuFdymhBtwAIiWFVwWb8eyWYrpfFxxf2YAUNla9bznIKK92t33W3qnQKz8gW4ODt2S3kiSvUGSSD1VPfDmq/gMSjHNB8LsImAUQTo/rEd7YaMDbCErls9ZCgsFf8wEIWxlXgHcUTUqPCfhfAU/TJdQTQzdLkRNWpyMirzXt7wkZK97f+L1QmPFsdBG4lNXFSRD0wodFAr+6gpRYWRMbDJcjMa3YQPxV4wn6uZ6cib0uG+2skBaW4gv7Rpo+/6dXnKnUGdKVPWFuym4rBRnpKxFQE6PkegrAS3+k3uXrwV6RlsxmZK5wKfyWeXec4BH/J429/529c7iH50ihold0/LNou7vLl08V/kWwWnwBuXW1NXrNKw4rEJPVbVg8Uh7pvZuGy6LoAgZdzX/ij+0fpaL43y/uzy/LWASnZP2S813aTxx85RwFiQ8cl9EwDe6g3tb37hsNEPpbGSWia3baqZaQegozEof0+gg8UFlTdDi7f74Q9gBADPZyY+2hHmIGrLZtl6WMrDq0s65iYRuPqwnsFwD33wGcYs5d3ADlObzzeIcIhdAXyndLRtHHSBX60eLNCd7S8uX4J9xOVz4T4D26onAQEWMjLgdo4hHmJe/NDlT2MG1WI6oFbIZ3SDAIQHIf3s79y939lUejFmuTxYlaSx+HRq2ZNnm6UKAnYNTSUwYuCfFWPszuGWcvGAsaFkA/F9k3xEzPU6Iai1spg/oPHnVGtDe5HxCL0yzJNfcp9UUmxH1EzCxtfIuKEA862BV+cZZEn4EUJnbg7dC6LfMUaQFWzbwKpQbt1ZJ5XnSTZfPFaX5DOGfyz/Toc+3g2JldC59tuiTGRAl9o039Rzqqb1PN1D+O8pqKArvZNI4QtWuURfrNQTk1iXcJ2zVF23e2ooeBB7l1usd6LE90pgpTOQt7DxKY4nW/oxyasYbnShYE2j8WvSATcCfowOaW3j0mnU59GJzIWuVvS3m856uIGe2+kPDsy6grtgAV0364q1yGkDuWXsuzvwSxKH2tns6zQ5s1V+krnKIOtxEzSSX9OmN1E7OdQ7tMAb2H8kVv7lpL0i0og/qIvItChxm4eZyG+UzCo7c6vViTrql0D9qhd8gTQq94f3JhHCaCo9cgV2i21FG/rpHu+oEOKbpKctNFwsxhcruFgvAonYxVIzGXOOMlUx6oa11zmno7UaaY2CMuVbN2KbSm95XzLNees1g82LrQK7NDeMzRZbIznX4hAhk2yQXwVPvWtORSCD2OlLRxAF4T7PIN2D1X0iAcxt7a5lNcP//tZOqTYTj0fscdmiWboGbNf5sejo5pTgnSNSdlggnsPTqgIlIV4bNUjWtMH52As0QfhMetHZU949NzPIuIoxFUxFCEhwH9aKfdh2y9K2wBkwqxnLHApdv2+pjNIEhJZ7LzcFU1ilmQfjZr42xACITtVbRkDFmmKR8RembDSPy/tf7981H0u/M/ItWtNDby0YjI3NTi9VmOkxf+aUsoq9U28/uDllemdG17lRsECVmbz4fDoCVVM/D6Og5prIMsGxPZ9eytXbjruZUR5qDxLG+TlU5Iz1aE9dsLAe1mel+xxu3BflJOWNLQCE+lFBPYz7A4erh0PN14vOnnAQ+3EnCPSshoCXat51YO8332jgeazwxF5LbTtJG/+lMjz7t5QB57tNY+DVz1ScHBx9SGIgBd+Y6JD82+yJ9EyrJfQ70xezS0RYBO2v7A25MfRFngn8lFnWHBq68I5i6FTICXPFtGuJaH1O7X79lXDQHMAu94zcnI1WvhuFG53C3GZbcXPYoR1o1z9pxc2pw3w4R14ese/SdkvgsonhZ3v4/4PV6gxgM++u2R+qnLVgSpt94RsoaMC9S0RdUoOUucbwE1+bu13wFI6Rlj0a7dEwrVC4hrceBhmMzi7WikXXZoFRXkx7i6Ndcerm8sFYndn6pIoHqV/cdGkf/ISESMn/vIGQG0PaX5+MXs6WG6D4nJ/LNa2bptmMOUrx+R2K5SlysVH9bnNlRJar+eQhgV+nknacNNEUDUkRhFnsEBvNVBacO5nZoZBOaH2OSEpJWwQnebA5e0gcBkZbGuqY/gS9TMc/mqhOrDnofna4XdYC08HV/dsCBWaEWjGrdczTmrMZd4BsLjfqcQwgQFhHkJXVh7fsIOtzQhAqG6qui/ZA48XUbYO6FwvE6hRcdV1PhblU+1owVgfoquEIar2Sd+poQwe+qtK/EcSl8SieHP0+Ti3BUZ4jyJeeDJZLBfmVOwCsj4UiPT51D/MS+DyzPRIIlr6YzTDRokP6ENbtrWF6qch0Gy7AQzpxldTCXY6pdemEPW2pSvQQ/5aoG/uublc5Y/W4x5m6pYVzN2Xj6rmHniZI0W8g8bBWS9LHewrzdwaH64st+TOd7vhvJZqQ4rcfUZMNuXY5XvsjWxZQRfeE+jGRvEbLIYvSpYnlD8GIZw5wnjzlVDk/AX5VysCWPXQsaetaASkqh94QI0eYrRtSC/mNEyGrZTzJ0cZ9U/Wj5m/srsWCGt24no2SBjHStuirmARZp80PPuYmn3/rDbKuV1qQDbDAo0aDM0GzSkjdUjlrPHIBFy/3nFB6eAojcLYOomRkrtZAbMonlnrVYNkN39mG4mZJSHacIi+iQZq8CYKWB55hrRkXyZG/93zPVmmdl0Qji1mw7WbNQT8d1aaksYMBy7y1OQHuKPPtYCFK1tt88RS0bGN7LbU8cNIrsnrD1kWvlLGhkgTDVm1oQEqRFAw0Sc0tgM8hftfV5V8/gUfZs4c7gAy852tLFT+hRxQc+kyCzTN7ao5lniFvUiJnzkOopatZu0J4karCL03tuGDU+DOs8YwMUAbTXL5f8+k6Dnr+6tyYsK1JlDnJ5hksWlNqNsek+25M87NOgYe75KSunj1+hUsuoCOt7cbDu9WO2byHVd2i81aIcrGpWJuXfV1Wz0711zdR94EaYwzuE/iN2Juy9PWdP3IdYONbgeTb9ST6pbudt6/AaZV8SxND8R/lXkhGkWL3+c+vHfzj8Q6Nfvbuw7VXi8tXEdjEKFNjWEtVYcQckHWLHyCyiFbh6ek33m5/br0gBahLABC6DxUuLO+CJxz+r60gVFuM3LWvgigZRlVGPbt8SyBE1CEAeG54xId/++GW6jy/BWfaWxmXEHFJ4AGeFa32Lf80oRBbifxcrQf1cW9tmkPhpshGQNfQj7DgeTpzzw+09c/TrRsffoabJFGlNbGJjppYvRjR510mvnAGifwF/rhDZcIFfF2hxblzJehCJyxbTFzGShOjbr8VqZSPeEQvFoxSxBhdnjLcqQQ20umiQ/ooEpQUfIwHtVzbUV95UjWe2ZniqfQfkBoZZYTUfkQ71IdnKyAzSwbwxAeMAle27r7XtRX7ghabNyCJyNfInwlYzSe4c6ZRJ0wpbN3gXwhg/WJ5V7pZcS7bbV8tH2EsgndD4mdTDoyv6iyJIJtII6CiLu9DerZtMCbeSjsd9E4R28ujh9LppU9ABFME6vpVztkTfSU8mSyXANvU3Mxhpzhd/n0BtsS6B5nS+9Inug2JI5v2Db9HmWzpem7oP/EgKYaB/uqdsmQdDGuyKGz3AhhHmdl1p049cfZ7Vne0PlyVLKKgPFeHhrwwmNi4qsTqEtbhgsxIWP2QkEG/b77Cjnu3eG/mChyQnbPXiPF4uzjZNbngAtY8L9mphNsV9i792OU0SUoVjiNqezGXSp4yiyBuMm80SM3fUySJSod4i5PdnjOahoiEZYXFEO4XUqIZo+yHSeyCmkhxqnoQ4yTPaHMTfTg+//qMy7OZHqoiR5WAeqx85HtP5X06i4qAIx9HInuwlQ+skxHxlevc4YbpxAVmBgv1hWEHFx5L2MgBPzGbGrhfGJuR4ZTCD9Kq5PAgg9fq/Qpt8U5rp4MvnChqJEjgOaMKGz8a+sVIPU+PRrH+7inxEFxNwRzZGOTwO+zIX177fAk7ZdJQuCADD5xv4dNZlD6uOymO0PjtCxfcw68J+4HONre3BBT1uYiKEZcdU2sz22M/0ZHFXIlcNBnd4oqb5fBu4Zzhcp6w5Dv2+CpabbdzzAO/qYWaS0YwMQmiwm08H0PIYLP8zqSqnqL5i48mZE8RdW1mtXDdLRgJ6by6yiARN8SgcnDtKYr30JHotSyxPg/OTjqzQJ13TwOvO72KNbDMpjn7Ovo6SxMNCk9fthSx2OcheRI/ZdBx1rshJfvzsnkZ6i/UGuwqi+f9xQ+sGzuPKAFAQEE7tK7KLLZ4BSaQpYTAjb3qPDzqfAyYAWChWI8ecMgmHQMVBTgclsf91cr+thjttqRPMBRJo/ztNhlVr6rCuosKKDyLgDPVMBm27u4Vluyktf0WvAYzlX995jtBTMWaSbM2ooniZhqj37Uk9zY+C4rGXGLmeM4PaZi/9iV910CELXia9nqUpPJPs/yGTuwEktWmMfM75GGb7vGkPLXuAI3XTYnNUModmW/w8z19MdrkPGjtHCbAfX2mXKTT7eavdTo0R3FeEmoGrNmr0WeBSTlI1+v98QPXnD014yVDZ9P1NXclfd0CvhlMLj10fAofLt7DxZZoBKMhtqBuwjrisfjNqPDQYNaeaxnU+aggKHuHEoLeR9KKoNQWO8fpyQK9gII3jDboxxU4DRSd4TDUiXXcxVy3dQGSLlkmO+EYayy3/d+yvR0KD9SRrJy+cWhp4zmE8O/7XvbHankcMWwlP1EmMkzkDFTIinQTpyybdjzrw+Bz+zrJv+UQ9ahc6pThwIr9aa/ro0PNlnsZbwRf6pKzBEsxSX+jBG+R6dhbuHXy5ujwX+f/7wQL8K+X/4ML1XHaoxcwbz1YwSx0D9QNSmcw1Z9VLEyvBjM2vARn0LRJNPVlI3vp0UT+mlCU4HgnILd+V0aIopBX4Mw9pYOhNOyRzcN1sH/eYC7qrblrwIWDdLnTm4kiqUJPAy0pQPJIqdNYErO0tCnMwLD+UWUcvqmkTbCGp0AsDoA7ufSTtuCDeeTrznfsJtXF9j5YawQ0w24s4OZ0wrBCiAYku5AJrbMNr5EeB3opzkP4INgV2V6KvDCphCfvieJf7Tw+QP6cB/d39q1mNlgYbmXwuMkhWeYQhdiRBXHsGPfKDqR/MIzkAo3vMCBF4iShPLG/eEmPL1WQF3D2FC40HHgfpcFVMkTan++gogfikRqIE+OZR3dGE2jsEfoe+VBsxRudYEC1EGYSGBbQTQGClKpa4uYwQnN1DWodYyIYfIGd4PLBGlJe5EUiA067NSXkvTvEhKTbZF4FAMqDzFopsZzSClE9kBNniOVPhagb0sqa2D6B3U8OW11r91ho8+A4+9fkCaAW6smSF+g5HehbzdNcEoAJYtDsfZ4Vqz3q95y8hzqOji2yFXpI4LEAgna6VUCwQ18GN5SYnviUN7LcVjVH/jzLlJFbaXSZ+UmZA7X+i8AC1GyJIjbY3I+pTO73uRZHFKy5dYZSYQPN+BeQPPcXF/5oMS3hl2dTho5dyqKUCBrX4yS7lGINUgoiJlmmPv3+W4gCxP4yNXibWmEMlkzAJVnpt5THYAxnGuuWBrJ2W/ckDBe85bUqpNrJjmmuz7m3H0BhYzQYHWo3t1+QL+HquuOXpK6wj7+ic7YRLIRlJx5d2UA6qAXDN7ZjLSj4LY90lLg861W7G1QnG6TXrD0pgKgzypMmPHMoz9nbFoWdKasI4c18CpbdSmj1qB04cWbjsF0GDvb0+AJjlplHB2N5RWsP/MsP7u4+2tmnnYj0J2UODsbSXIrYA1pHkHL0lL4QEO++Z6tgr+/obXoJyc4/oJc09hjl+sW5S/XQpiGYgW6vX+A+33sJeu3e/DbO3EoHAWt6E5MRb+3tPfzqGEGeR/8yUNnbN3/5r7PF6TFF85u/dI6XAK/YuGqaNkL+KhaEnvO1BnBCqxXpKlHAnQRbhPCiq2iMgQxa4wW7ghdDbaeiKYom61COTu1AQQGLYYdBnkI4x7VU3RA87ysfZuJfwzvQ8mLz0uhGry4al6QODHiSEof+PFmpY9yGdVfZT9YqS+EXBoEVYApZXWo7rVFJY0qTNdJ+jQMwuMYy+zVHCGfnKjCq9exYZl+GmrerbskCEB1tR/zPhvMIM8f5QzPYVVUs0wJ1xWAvM8hGxnmSX5aBPxGHdNZIFmwg/05qECMSkTFEShGFgiIwIARKH3tH6bD/ijOHyNUoFufOw1hTyGUI+wKp7PxaESa+KglCjX/rlFhcXRi57dskqq9O3QKr+RzfA+/MD7lBjUzLMl2VLNquo/aNqtzON5nFCA6K0TTPmIR6dnSTjhgsuXVePmP6e3gjwp1s8f7R8h00lW0/B47S85O2NlVagm7q1CzJC2eTV0+cSfmTrAH0DTkBw0oKMWhQN1svZptPHtfe3czrWC51a2+aRb2IMbZWpkEw+0cP2j3rML4m94tTvQazPJzcLDbL27I7FaCAkGdxsCoWQCbWA5kPISo+VaDaT0OTITUW084wSbGQFAkVR2oCciRgRaSsyMgBs5fc2ostrG/I6wm4Csr+vJHoDMNkKKaLgFzsMW5CyS133ZUyayt3TjjInO8gzs3CuUGW+cbS9qMPmPIShmtf5M1n+vVaTgBg9bdyC8IWfHz6f0yOVz0W3/G/eLAPnHrE9Zy+gIWwlAEpRdzdA+pY0tMPxCOH/fP4zeUbuPBlB/lztLaPrjkUWD24WCEiVFmMOt5b25235ha7sUU9DUvQ+sV/TUNrf/C1/1nzCCGJBzyv/DGw6s7NYuYfau2DDqoH2wu3sfnPw5YQfQvVBPLpFr1pJFAnd8vNnsJJMioz1U55aOjJf9PLy56Q8WCAGba82S8UbObeT5bnri3smJkqbY2lYagbkW2JN6W1Lu0wkxl6hzvF8YTa6uyGt4ViwCCemQg4NOFa+RJ3J0mEnyVYdERGFoxWOrG2ScgGkc1F37MOZ375vRS8R1iW6Gi1myJYvdTisVZfykUFdJWlXe2T1Dbv5ftb+tkbtIrRuDMVJz/EDIOPleBqNj2rfYKbAgCDFic8FcKI7zp08Q473sQW9suZH+0EKbPym11ypN0s2jbxHa9LVgEAprVF5a01asRylw3I4mkDSnFLQRutoBjeoo1CCIPieT3Kfrpyv8ZZE2dn1Nzag9LU6Ccz4r2feEF4WmV/bA0aJsQZxAspgl+51RP47gwQRhXQQjLiYKJ6DchxsqEpY2GsHfdvE5O64L3mOUpK6oTY2LGwtrk9eckaV2DUCb5IzLRuwBrYnxx7fas5eRgE3fj9Jq2ZnVYj/GVo/GHjQbh5AUC/E4Pp3F8F2Ookz2eh2gLqueCWTFs+iWgpejAoEE5ksZc6dCDzEVgYfUO7GuazbGikb10cNakHLdRVw25TEmqwfjwkBxUK7AdCxvmjzocjXafYCumO1AEdFbx/TJgc07HA9VPUs5Lw7iqrn+lAdq99HlKpCd6VzRFm0U8JN10hA9ozZaQAIUjTqml4odhb0Y+4k/2hLssCwWuV2wpNKLRnfdF27aCqPcy5jgGG036yTL6KiS5QSs6Iab8GKla1XE6p/YCRPTtG3DGKtG49c7dWe1mRLqIjpqdktgs/abaheuvWrE+LK96hm7w8kzWlkMlEISMdBuADTk6oeD+/qKaqA+bRMJ0lnauZQUP0jGYV2+7bn0Q7n0BbyrzSFzjNBMPvDEt1RDEvyuBpey8effzgGuJvozrEXH5CRfPu0ScyqwAOy+tPRrjwQzEFEBADO2JuBjNwKdgDtbqxscxoExZvSKNqlKPllbiuwswcoWNvv2cUKhN/Vny23gusVGTVZpgKw2DrmB1XpELhrFyi9lfQI3WUgrQe+8STmXWqXIhq087ynBlaKyENsUv8P1X29AX82+Xq7SUsqkltYyU+r0gZqI6tW9K3LvUrJ7I0NRj0zPa5wuahzPSLH6wiqOsGlldzjrbOYX+cv4NHPJJaaVM1W8pLF58vggBT8UA0x3pkfn0Nf6s1/FFnD0odkpR22EHcCLCFfGk3bDcOA/k75nJAcwqnMJUdpjzzMcB2XpzAplpxjIuTyIgT4PpchR3RNbDxzs650V+B6BbPy9eLSNiI+5ayPvG5R/f3j5B5evagRL8Xwy8uegvJk4OTulZZl9kWi+AkLiQ14YvnQafJelYnvK5EPCV30VwRQyqUmbPvoNc/Z5obOAqpRScEtZ00vZZ+hDoOy0ZtLNxEcnPyVC2f3sJmai4u2g9lfGY3lvI5wR6W0jWRsoOhNPWfKexbn0ucPHM75P3E41bup1LxJ1irchbJL3Rve/rudCWmyViPPv9TMxeUbgbpvQYs/BrptR7JxB0PjuXrxclLY65tLZuNmRI/9hxs1UYVPRRMhn7BiKWaMrfYZfGV7bhg8Pm3f9syr+u46cy9TZrKaQrdowM0p05EycTUYcBFBt0BnznHbudQRmjUGIvPSRSbWfs6kx5axz6tQRGvsvJglK6ajYxg45FM2kKZfdxWv3WsoRJIHGu3QqWD/YW+JoW6VTdZ2utt2ZxDOJpCqci9G4Z76MlnbvJZYd4dntuaPpSpIZdFJyu7XsFySkvJD9aZERgbQMBdD/sUhYAgSe8fyf6U2Wcl/orTrYTWpDvl1j4DStDsPWxgtb/4oc4S9Q4O5125Q0Q3KuHzujHAGJ8nU5l46gfMyXl6TrxmqD4fyjOnPLmgf066rA3p0TKWpj1lm/pKOzbvNQgEq3cPlSTUubp+F/j4cDfo3NTd0ZxEf3zrWqJfNWn8pFJjFCet0zKunZIRRgOhjqhgOSqew6J02p0oPBQ4TlN3JGIrWZhNgVxtatXDaKRJy2pW03qEExypVHchJx4nR55J7A0ijxwvvQZ1lozVSqh8rq3bL7TvVd+xB704YoUsj51YCGs8yZo6L+E2BJMQ1NFNZgtL61va9BKY/cL2FIF+C5mPzVJZnJDs44a7axVZTHQhAYivbPUwlQf4u+loE/PptTbwQrCkkCJKNx/0+3b5qyQG/f+0fe12Vce15f9+CtBID8C+YDvOTfcl7nBlIDY32BAjJyNN3CAsgdUWiIFQbIaH373nnOujVtWufXRkp/3D6Jyzd+3a9blqrbnmzOfJODOfvSrFMEl3/F+4Szt+r4Wpuznet+JOm3jrDBROj0L/Lspyt7pmC9TYCfocwSa/V591vy3Si/YwGtpoAcchvfCptOyJVufS+hOSsf6GwM7FHWUKYVl9RCWqWDSfg87FCDiUGeyvh+0fdYHGFkZVK0aNcHXHdg58v3HVLTwXMVJ0tx0KnAowDwRedBUL49y3bdqrPE0yL4gLm9YZRdv98u9P/vcDiPgLajtGuEpY6yPT55BczoMnUAqH4Lju8YJvkv073HFY3qSIdMDxacET/7o6wtqzvWCsMj6k5wRlkR0UREVdcGb1XNnIyuIXa4Ob5UVQuHAZQG7w8SVUJ8MZc8OeBb5sizRa9/ZA17CuRlNzzXyrvM5Ut55tQ26A3LJsSskgD9d8kHVBF5SBtPsGAW7h+RSp4bWYYPYgvO7VJxE4EbeSlWnnZPsbh2PpALxCaqY9gdQakOL+iMma/szlUSPaaQEX1Lqg0Lg1//akJBoW4ploK96i9Hq8DCyrreRjD6qY8+YlepiX1YhYEOsYA0E4K3B6C+CoG5N4z60Nx4rCYsHv7r3aw9++QnXthdxDf5AF4fumv+jNdbdoyFd1eO81K9E8H/qVCqRr8KXH7f1LGjA9WfB9rCe4tHrlhias18cxDkMv0EjVMqGJ5Dc/jhKvXwIrY3fsxMETB3bb6+q5bBkgxGU8QbdD+MhhFWAMX+l45LVmuWh4IHmy65LorVMjAhkCLwumQTX6HDgvbUbE1ONQgouJchTTm3Y5lub3cEuIZvaM6FJpTZGwWS33y2O45wIBbb6kaPTup/chEASVu70nX0gz+vBj2yIQxX/1UJLKGBJocskrh8Ru0YKuCWRVkFnef92zUbfZyq2Qjf0DeGkwO5a7ki6dTKsRVekl2My3x5xnHnjhbogl3thOZ/zYsjamku5MB9iccn5e9oHh8Ciily1/NVSwr02p9Fr2+SZIXdNeW4PTdV95jjehg+Z1KT4aNC+fFjWFmBDhXbKA8VM4okekV+D6A7xlZ/erOw9PqH3dorvy8AiaNLhjD45OT56ZBvBVIVKHRdFglg60XoIACwO7rsgQQuPaCahkN88Nmb08vkuyb+MBH2csu9laSndEo9EFo4ZssyIqWZDjJug/+tV1X7r5olmq+oO9jymxF7uoadnZfN0Azk6SGSuqKld1jf4djop1KOwoP94Sr9wiZ+iC4u0MFX6LnRwM22JTr3TOeobmXPQsqrsFFI6PYp8h3FfB5gbSRmbfyQ8mpV8jkmyT+jrLfI9WKq4Fwn0smFTx1E5BDSJ/CfQX8jsxDsTzn0VgPeMj6P22BFvWe159B0cG/QsoLFx9Bc+7MtaLO0/3b0xq8WtKSqQytuhw59s4bnCb9/T+bKMBh2sp0mBuUfgeZzSY/HIITEiFALEN+MJsAW3L3AXb0JSd0zLTwouGwCAyW4WrV06vjhojbA/dX5wYLM1/ipPNKjr1nFyuHRe5FXqhaQZM4qhcr/TewlrNqAzqEgB9EDfiZz45LMPb4bVbNsdpaNYXQ+uijvdccK1uscdc6BAzy/2LFunTJfPwym7sO3lTJuWwq7ScuBXYMTmpmVRmKOAliQ1TnYdMSuvkKJlbQZ/T1snQLfLZoNb1/TFnEUPlmdJm96C7dA8odZTkRa7IIjlqHVCBx+fncGKCK9+Ey62yNGl6yn5VgtsyedNMz56bWjlt83ntB7cLphBYziciG3XI+Nd/gyVTiX/q2DNDje7eJd2yuYH33pEodsfS8FzY+vRMxgr2njxm2h8BLjngQQQ/P/qY7QVli3dE2gAt3GEGlbP9mmdZhhFWikJPk7DZjN9SR+2hSoIMpNKpWJ96033e/l8d+s2rtikDvwQtsc1701S98esaffI2JZBvkWaYDgfCWSvO8ZqQMkwnb1ALznSn/NUD/vLtPz0+AdvCv3L0XWwoPdPzLzqUvBE0gqyEXzRq1KhoSK3eVpAn33PWZjG+WiIU99TUInpnB5MQkQqNMbcpG2jbM07LGjqvqZ1dAmbOscit1vNraoY65h3pNzjVlEjbL9xnr4F4PNx/2YmhT7dmw4hEmlCXPzInmiA7qh5/qwCP9I2zm5KFtYnnBZeqVwi7M/La0KVadGmEvUP2cB31VpXo86dce1naf508CyDyxoJviDXhFML2B2CFBCACskeircGoXwKLRKKGuflgvnRYyuf6iXOB9In8tBmH4oLoT2sKIplvUc96w7Tzzllr2srZ+0SwvhePSHro4Z5+dA9EHFxTv7h75+/knBH4QSgT8yqprSPeY5nvFMRxIDjHPBkpcLmu04EZHWQ/wnOIi4PsCr+Hs5fX4xxmBB7M4qmUY3akYuhOEXVDlBvijMcpefOLo2P32AKD6iksDR4euW6Pvb7Pn7UiHWNhOMbvSlLVN6dnLyG0AM/TDkeLj72gyXx2eHoEq7+8JhnS+3Y4DLBieNfxaoY74R/ctzhGCcp5hf4Uk6gi7wZXPQEnKdnAwuxUnd7DmP32++So7PQFjbTH6ilGNeebdJHLNYezWUFFSB6Hibf732Lysqf879O9k3jotUvvjkim8/jR15/+193bey7YFCTEPG7GXT8/9XxiHOVjOr3XlcncdNP7JLeoa1cxmDGghVscrDWzwovFPlbLKtTv+P1+H+dzSkY+rGx0YKYPtAfcumGsBeaDMUdDj93bGNH0Zy/SADO3Ox48cSVYwz59icXXUijIAGOEFm9PgLRCtWx2xGLnqme6Fs2eRZ+X7GA80VgRrkEl9zc/jTPdogMNx9EGckS7J0kH8KLohFcIaKeA3VjqokGy8KEVglVEjRCH3tYMBuD+QfnnPxzBhkJ+eZRkmwz0f7VCnchUpwnhy4SJUzjJDq/hjk5y5WvDe1tShsCCNrQWaMFzu9uKiDkDY4bPN5NY5Ej4Ubuco8r+4AufEWVYZze4nl9PKB+Ww8CIGXOgsQMFukSjvcExGjwqVp0QCzUltUalbDcOXeG1FidRW7eei0zZbogWX9aeEpZ2MEoQ/UrdW7v7Ykjfr5aFrP0Kq7UBaM8ly27eICt/eEsbSxoz/ZCjb8g50o0vl7YI0oUO/5A15R4VFI5O2SSRPAKl0SR6jZsEPEdBVrWfrwxvPsZjlTEIdIrF4k3GeBnfdfHcLsir74JqpjjJDQ3Pf3zU7xL6smFvEJezVQuNXETCvdnYwZikXnRIekf9m/fCli0MHGKmfvOTFYkhQ0RqtLWa9wc44ShlYOA1s/tN/4B9sa/9X03hbbchb/c5cjHcmrl/D+fCvXtf3MVih/Mh2/j3h78zgwEyBrt3dvd2n3z69z0cIR/e/erJA+1tuOjjCABNLvr0/oPbf8Y1//4h4t+85s7dP+1+fX/PfrALGUP68Le/u/Tee8R/8aJ7X94HMUL++vGH/wM/dNamUVD43uXgBmx0nt/b5dtrc4jIfwYAR5BMCwi6EM4cRtNwMBx3GU0b/QbunTSknoP0onIG0wm24nwr8vxBv/EEmIBq9WKu1beRmAJ9vPx34FzCpcIU2OGlc2vicvgoHAhU819109uTnPaSLJFSBoZyuWsg29DJJIacANc4HkqYTlfXcq452R3vcLeqLSNa9ha35QPHHVY8iBPSYucprv02AJ/OXpVy0x+J1n5Fa2VsQlzPypur72q/flzvy7oGgEf9OOgVqMa+MPPvfLDCO8lWPI6B82sFj0iQ3qz7rXM4TOiT9Fu/7/WOxBl+sCMO2+zDvmWfOEW2IRND/AY+r4cM1MRZz9xg+ZV54guKeeAMy+qOhEpOahlu8m0Qk2Rh4YadD5edCwv0g0sPd7/au0ex4Ecl7mI8Kn11b/WfMcNwssfw6b/d/ydQxuKKvHkJNKTkknlXlOrNk4PGZndjOupdbtlA8Dn6nv94vSnk9z/zHo4dGiyOQYqx4J5GX0sycGUj/b1LsFw5SjgcPme4d/f4OCjZUYmPyDplw/C6HtIJERwaylgz8yeR+RXfVog42WdG2SWSP/S3Teu8OWrXbo9vsoDJoIk0dRG32eA3mxsZ23+VpbvAdsZCp5e4QT0ZLC3dG2g1W9bHf3x/WbGhUgMC/OwVblCciQ9MM86WrqpIb3+j/rE864s2iJpfS0VOsgZbrhL39kjZWyGuogMK8+3bN0fPDrUiBVqpWxSQMqAjdV3E+XS4RpeVi80jAwa2EVCpYP+ZAbZqQQ1WZ0XadoKU/pfmuLJv2TfJpyo3JaoE9D3+jx2kLK5dtzcsbw0b5pRIaLGfh7YidKL58+SvD+5//cXd+rqXM3jOzkMM/nvhhqIC7v3i926dvgHDn4xZv4Qy/PqRoIDJr1H8ADSZmAhmGJRX1qC1Gf+/Ln15Zn7dqXv77ZlOd7qBKllcEye2XA1Iu6nig1kg1G6RwTeGYCielaVM15kWRqZgfQFB/yOAr95+/ZoiQlFtFMIDhVsjsxfuvUB58LN59P45T+gAcq/chWS3fpJZJe/1Justv8BX3Evdmv2+e1rEtxc/9asvLmklr5ve78e7fFA7cnqH2eHv+xsMGWyqQjd2WmP2gdIygALzkiAd5sufdrFOFxgWwzZ1mAZbYUWbZHEMwXMnxeFsSyzReqTVL0cQrCNnWKeEshuSD1x3bCY9YirSdTctRlERZkyMIIXiiluClM/Tz460vtMHxTE35mJmqivTN0xDuwDkCTNaph80L1vsIN1DWFIf2BdF65QpjEcBq9iSkWYRR99GoOl8Kvl+O7ogHBneQRo3sG3ipi2w4SWLyXoxm83evue0YvO1x0xbzbKGuCd32NTgr94NLxtcdKgod7mwnbjrIZFNbFOUFNUZS4cljUnzW/trbbJ5ZTbnmRemjmedYCK0DJAv7n355Pbuw93b9/b+bkuLJZWYgHif4dnnM44tm+8oXr6GZrBPCTG0JKmAhVh+ml/Pc7w3W01JQ0PfJqS8wPW3789PRqePz9F19Ho8DWlUA5A9wxktAYCe8l8BXEcuGsw/dHZyFR0oxnN8+PztZqi6txnRab7aZXLFFLh+LhT4utzO4Tb68sHe5/e+/OzJo70HDx/evcMYWC8WJwAcMKmDC8ccaDgNVh7uiy+IF40QT3lCQxAlQrgO7lU8T1ADPnwGWc7jJue/3aN1WHdVHaN8QoaJi+5DhKiNWmBgH5xo9inpPSVwMubrz2jIPLiYyT8RokMl8BXyK6Y71KkCLHJUS0bxsByf0hBkPmVbqWNvxCl6A1DMWqDb1T49fIEY80Zk8oXixBfHBAQc7mukk1t6UpPTqz0kGNYKft2/hkgU/PeMnhtwhYaCkKw6n+XbOvmTgRBA1FCezFy2bPc1aEEV0OrH0HZEORByRC2I2uiYHxmfoLSBYwh+mcaVVQuol773gdVeU7oqw9PfdkXpKlZNPSKAL1F1xiK84jcvFZCVDfFGKUFKdsQxHGWF78EaEFZ4CRQ9O8QThCTdJmMgVo+E4W+p61AML42M7Gc9/mLycWW7Ojr8IUgzK2jxF/CjFhNLbxye2KlyXAeNTWyN1SaDmxMYjhfdIoU+DFY1nc7rBAeHdb4pJ+ddmqihUmnmQqbgeaWgoOzg2mW9s9Bq+UXpLsM9s/vIW5ELTStk1WTu5TpXbGJuP24T+yMVy0XLm6PcRkBBW2clGuraferm3zj/5ZgTxZjM8cGGA49ay+2gUnzDm1Jj9/bJSxDLgwulG81V936m4zZctAHFDfy5JmQH3Z6CthOu3Q9bTtbhce3MI+D9wsbdHvocRCpJDtseZc1DfmmM8TrdWxah16PcsoaMavGheh2ijQcj/nG1VKK9TpmMhsVz0lt+1RjNWvQMUVpDc7r4sK8vzAXoOKA26KwwJO2QCADyZnGNprYSz5yoI/vHQSed9n49fNRKbZYK2nHht7JJ+ZaNWupQo0XerT0/Rw3guq2m1ghVjaW/JYFsT3o+rvcJm1KQnY8rQCGFWJazciavmIXkd+iRxTnr6PTPzpo3Tww7nwJ9jMc2Z4zHFRiYLRhjWE3Mn6zfBn+Eh21b7mQEJ5iPmnuHKuwLp73PoiNXJgVjdEMKwubMayFIFLKl+KVbeifOCJs8EZtdIJ7cmAFzGVg4Er/FJLkqgF8nwmpfwcWAvseGC3erteZXWpYaFYguWz22GObEvf62oiVcMZZb18Co2uOIFwxnzCWPjsKqzGCZBdEBjlMbvz0pk2YW2MoM4NzjLW7bkiHWuAP5GnLx28vRTAay4gLZ5nxzPiwRu8uXJmq7AUFQJpTDXk7QuGtb6YWP1tuki5ZJKyBSbxf+OrH75kRaehNb+GNgup7KvCf99Qj2mevpL+CxcN04DhNhT+O/WaAx/3Vi++sDfgDdjdC1VIpeS9wtitFMn5Rzsl5Wj812IhRbMJ+GWzTKhbXD/ixwm/0WAUOU5gty5XLesbtEy2Zq5/vG4eVcKeW2uZzoTGw0pH/0AODK7ADuyHZXx0w8KV9kO7bB2J8NNOqlBhZR5RhhLvwq9G29a0fe2XSliqLq41A+L714XAQEpLdGnpr+tLuY0c36a+o7o/GntyzxNHmG0SznMe0Njtgl62ZxxPbhtMfsJswHRAzeQLoAntFp1DjY3eUy3o5ksyTAiRmiaSZYOhsf2EIaJZ98K0GhNeZNvh/eDGvImeJkMWT8eeA9uvjYyd1Bk4YNpmHUkyn/ihHkzlYU6SSyOZRw3jqvvg7XP3l1/I5t3QDVwkxvg6rWC21+kQmCesNo3+ZAkrma/gW2mhI+qCN0co7GMLWLa3QXcqY0PQzhhIMExABdUHKqcehPK2wBfnsnpDMaQ4PY7DkDZ8ywNBCc20incN6yeZiJtbHx//H0hVleltN1jODodSvhH0+dupaJJF2HTE3X7tS3TOFqfcLZyFxTRtGdA40MRQkKr90DuUGMWeNjGBkfpFH3/OwYh9hkfoBnWSpicV9ZJbIorArxd8vIV/uq86DQ9Xj3SzTULsFcoEL88a2ZYebjYW7WZmqgi+XJspPLm7TuxHJAyQc0Vk3jWvAiMHlWxC+anBggxPz7XodwT5dMO+Qs2eTug9NiSh2R31XoJplVQwvarnWmkyQEf2zU38asp79d6DkiUSq58YkUKnF7gs5rrRBCBB4/jt/o1iq/xROMlK0fnTZLqF5pgbfuLPz6BOu7qSryHfixaEjwo3GW4Q8c8E/fYmys5obwIjOB+TDdnIR8DAWpkORuLJ6D4PFK1GWyeQFhdyEVDt1o79TzIjw/Yl674uqWlcUEEPwPKXAH3r2dPAOu1L/LrK7M67IPnlC1IbUg5kKxOx6DOBWuGzENf8OxOoh8q1ZXI+ugFdGiekbfwKvsuddUpNsEmRiPywSm5XNqKYG9n6RgsRgcdX3bE4k0IwZYTRU7UFEuFIDvv3sHAD70E6Ha6GkbB0dvLWnL/rNJH//y/1KDYGSUl3pcxlwZm5IzXKrQp9qqWKFe16/1CbZ6bUeV58KTGiHWORoehAP9stGB/NR/RHNiH8ECxvelG1kRJFOMsDZzPQyx3zORxwizfdPafnwpxoqbPRncrHwag6WhN5TTb8lpv75UUqFcY5Alh/3ar4w5IyPboPaWN70NzcGR+Rhjilj/H7Yu1D5MC9PGf5sNSkqjRRuQD9cHw5L2XgHLbqzg6QeH5IjAPqinGdNbAkWjsXmZsRepdZbTVF1sbherHdCkZimK9oEnRIbz0AjA80uYoE2clQmKDCANqSvjFGVlfI5adc6ZpEigQY08wVJz0+Xwy7pBFfeLNE5tAa9/WXL6Vyk/eOInH4uI+wb++ngX2v1OWD+LlJZGzae01+wXoiZsx5EBE9YgrR09JsL4gaY8Ot1zw+kgr2SiC/9SvN8urBTLAb1Cc7CEYaW3BmMs+/SU5NSEC+18hYX9bxwhD+BN3PGAEDY2V1exZSYe5rQFP8KddbB34tDRXoln/+ABji/xrRtDuaQN2kVW0zwFP45tSnNQf5YEDcmP53dORHp6AsyKYQO5znuomxaXw95tM1bl7Hx7+t3R6+v61hfRnV1PwH8GVwkt8DAEmewstXCeSn0l1dA+hSSY38vkOU95iiQczjkKTrgDElrDJ2+AR0HCpN/ExUZrQyY6yTHzPVxH3J9VmR2B+nUNvYq8sW0cfV44U2MXGw6/dCdv6vkbWoAYg4j6yOqteAPc1mL/41NtiYu2yyWvPcleuD0mNNRCsxmX2j1Zeu0dpwbu+4bZ7G8QlOExz7vg0cf/dumrh7dNIIKh9NcYA7FEZccEnVpm6xE4YURmrWO+VRs8H/qFlpo90ZYhhiP4DB5HfXtoS7uND1Kh/EQmcvTlFbv7Crowytm5ovtvnH7Mb+Pv9j24kdsP+NB+0Ru23xw7EEOicUYb2cF129uuixrOqALOMRww+P1k6/IavsjHYhjtub1pkFbnISjG4W6Sma+NN3ju6yEh7M7Yjv1UcI7pnStssXPtKsLP3W6bqs7UZ7s1i17zW3owrqmIdNlNOlAs997evmg04dFWcV5ov9jLxi/Fhm26klKTs0Ys0TTaF9ZEQxK3fhgvx/n8+AiH9//cuQbMYRoyDTWBp2BVjT041HSFpMB+XL+bmvTlm7bnOinN2Ht1Fx4VZRpr1VZyMt2uvJSRCZmziYZM/NQ267JdT08QwzRzn/t15QhdL9oOF5prThbAbH+67d3FhNT1FI+QFY+l2Tg20D//lzwL+qJd9vbpL52eL6VbfhFbmJqTVdkiovp+3uv266p5MVjPHgri4A5XxqjWOjgJe8mb+OTqZuGCWF8N9KZr857qkm1YF3HpxRStsavFzK7yOktN7X/xxBlStuoAulL66AoHEBPcYaqLxcA4KEabgBxRajcaMja3YM4gpkRxvtaNVwy69IunjVmT17Umdxv8dhPmSuq0lbOtuCw4PfwUa9Mdm/z+EVaP8D8SdHjAiM6FZ4r8yL/oOFu9L21rwGB0h58P+d1XBw+5lMeAzJB4/rDulVFLchah6EyN4+z1s0VZ61MCxMBt5fqe/FsmUBw0BOldnj9EewhgcpSwTXjHTyzaO/NRpX5dzllXEJuM/rr6xDgrlIpetsZoE284Xzm2Ry3QTfitpiMPd5O9y8dj21MiovRD45vVE2HzasB2I9U1j+HzweT1TcGjDs8x/U5+WB6iXZ9YATDMWx4/r8RJDA8HZDYorgz9sOSL+aWTl8+8zqDUVnP2aVRKWxheRWD79vIXn4h1OgWUi8MSMYI2p/rdJM3JQNnUbq/lIdLUn2YFpFcq48q0jZHodYiPwzrPxYNDBzZlKd7T1z/RU/ob5mNxMRpDzGS4ahySMQp9VNZsYlkTsDw0kuTDqZm+qljgzLmSAlDuEcbvcGr//g842h6+LiPPGdDYzdgwPCyMzef5JZwwL5Edqo67buS1sbfNKKQBfh15cCJm+gV7SGFDe/sDVIkSL6JpZZs3rA07wduZmA5abo2nrnsrShf/jdlZv24oz3aGbA8ue+OQbl/1gYo2GHhXP/Bt5bOv+rv8psne0nCfV5nSbRGmiXNtZYGkhZKrIN1oygq3Fe+l+Hekr17l3qerHQx348/hkYCdZHx+THKY+Nr8TMOtImxEmqKXWZXQvfQp5u931bIWUJ8rfsEVg/Z0QQ1hX0wDWW+Vn8pv7r8sP4bUZxiR7eKpPbisUegit6CI3y+u1OX80cuXd40acpje3392eBwv0H0RV+Qb8MPGCnJHKS4C3WzV45/qZ9ImNWVdzCaQH03qvD7Teb69/uIMzErYdQ6v4222nOi8EabiS7I1XVIBnLu0zLgDPX/+r5+vPh91Iu9dGF0/x1hSzT5TxThI2OLtq3+FZXKlFTczSFpTUIsR0+ulKeuJ1sAPFJJS5Hun+45ydLbskzDs1fZ2xH/Dz6sZ27OAuKGrvn51uv880IkjPrLHTkZpBU0abtiWJ5gQ0ri6EqRrv38/7rKPHWykyxMhF6GpK89s3iX4eSn7O88VKWA/x6iHiA6l3OIlIw2ZTlF4xLVYog9te4Pr/Ri4BDxbfRs/4vwGQuODtqJgO5fr0yTTYY9VCifAbv1hhZRIBre9uWdR9UkbqXQRsneZwNEWxPraVVlRiTI4QUVkoexQpS5TkT6vkd2pOVfuKG7EBBakNIDH7WPuCGtgsnsAFvHk5XiCqLTJRzcUfToFrQo5FuagBF2MVxxliRdDKFUFCixQdUutF/xdmTh73ZHHzhRJzT+RgnZI2hIZkUxRv/IZiLGBrVXUdAaI8QXwQD2hF/J8eunbg+//5+l1hzgRAy+EE/0Q3fXGG3OjhSGn+FzVoaFz7WPF5gaglgatx7Vv0OMBqsIJofieDw2qPCNzbQWMbdGxO4fP90FA0lYTikHTpX7gVBaQ78aY8PydvZPvD5m2jdULex/CaJ8BHcprytxdoWd33BXCc1xU1jMJZwkczJLLz7bOgCqCSlbTLNzw7RFBRzCYD6r4WMHelqfEVc5Dh8ToBxKJPjMCh+yXEYnUo/3yqFQ2PjZEIIu24fLpUEm37GMvlbYxQ+XyZa8EwGpyVhTHQfFMDDL2GbBU1zTPQg+R0icFfci7yw8IYNrTbnq9B7dFZqd0LRKYsdZwuZtpHRsGz5Df3TLf+9zM8QbmZSmPOWYCuVXmewzc6qimbsNiHmmCuUf4ALk67hUlqaUuyovL3VwyO2lV96xZCrC0eOxDxHfB7XK7/fbr6O3DEiq0hqeHeLLxGAk2aUFCzHKno32O3QwBZU446W4HZLLV1y9uIWzA6vCVIecYxCuJFkJ5WCU6tmXv1HhUN7Xt8rx9pKDx2GTNH9IliDA+0rtp2fjg/zz+8Pp/7F9//s1Pv//dz7/54Ah4TkkM84q7HMWdBkRXAMYUjwEMx9r1RG0PsYaiK95fS6+018NhnlluM1lFnvAjPLCwbX7/OxDc/Qhj9UXQ8J4jFQ7UauT7waHNoBFs4qdklj89RYYiD5XXWeLHv8V+Qo8Z3d46dBLX4WjORJNymacywdAYbQ8IedRIiJry3vNH7YYSol38VLbcsoFt6v0OYSncx9aScgmmXArGNTkyFuordeh8LdXXRu2x7ZI8svf9XUiMkj3PUKAF/0zWKxXHel0vo+LBj076rKMnQ1GJxAbGxQAedCvQEamtXAheD4eo3QJfbzzWYGMIiL3xK9BlRnq8cEn8gQwwcrUeHGJAoQDJc9zYmfEkvFY6HxnYovaSDW4waH6sQOgf4Cj5xjIGIHte+h029Q/XsFzfe/QAWSjsAhiXpjo8qFzSLPf1ZKZQDQPmJv8XG2U/aX2GNilPLv+t5l1JoBUEnAtGP9Ban76Tc2GkrrMd07M1tRa9fHkmtR5L9Gs/xBMes2pogWdvT/avcqaevPz88Mc6/n//u4b4zcPnkCvsenRi4rHBRjFJX7pcmU7Qum40mkcfGnQ+/X3p17EBc8FbcxDmC+07dTWeQjgPPjalxMaL6UBtGxRm9y+V1b6KtXCbvMFN+5vF+vt1P3J1lkCWOZnY/ilHL/8R3+Ev2xkwau/TT3yb8phtxQhl0bz1cz4N6xEfd007mf3V25a4Ug9O+UNSBFHue/8VNbX/FCA4MmJNExpyOCx3HhxLs3fTukpANNByiImy6EUdZPN3NYjRQpNGNfThws/XoB4t/NoNGAHXP+qUdEn8dnygvCiatlW7IMQLMBjJkEsO31sMz78lK7+T+qa9G8q+TJpkPLSknyPZ3Bd5ZnG5ZKYvskIoHB7svkWwIl4Yg2bzEWOpB2zEHJt3JO4s5W1LFk/Jpt+4l/huchHLgpl+gYU2Pq9O88cQGmRsykfskEpHlgScZIZ1SFDoOTuK7wnZNuYcW5fAlZWe8x9DVON/o40s33jwgN35ahcEcX/5+t7dvSeP7t5+8OUdcrf/RxC//2137/bnrhj826CVf/j1o8+f7H7GG/VL8s3fFqXooz/f/Vv5oVup7vDZD5ECXW2ZDUsVhssJj0oxJeVVXbPLkXlmahPO9NbzDDhi5bHvRPatHVAHx1TvadlEhhjP6/J0M5m/+PXiwoWPL6QTTczTL+u4CAcSdwlkD6MApsGhWvZvgGhgDDjsWSvM7Frl592mY7td7Io26SGSqUq3kOyhXX6aZ5A7PnRVP3ETLVGB+LSXr4mua5getiNGOpkSKsVxNmUibCbHI5j8/7Tm6pemuKfUz8JItMVGIpaWxGvZ1LAO8g0Yw8F2LdcmRu8NK0VkjVo/6D/kIC4OOfIBppbnfXy4qpvkxjClwuFLS80ev+XG/AC1Gb5+fojqdEVUwns++pbQPX8CdMV1nPgtYU9rjZUvO3Lh5wts0Wa9i95SMzN3vSXIZ77zph6PNNK05qyUm8FJaXaUc4IjONFoOSH9gkIxE4BieXNyloZm7Z8Uaaey1xnc4a/e/tW+IBkOd7m9N1jhQ6Dhwlxdn8P3iaFic4Ovk1SSqcpqu3fZlPFB1thtq4/ySer3Viag3sdUulvhFQ8VwswA0HYFPvD+pWTZ1KWQebZRF/75ydAslbQhu8RaXxuwa1GRBj+qwNNYo2H3pAn/USkkL4AT6bMjllOj20qW489Glk9QdZXuG4gmiZ8mdydewYzk/dPv28RQEc2Roqsm485+qEMukXT7r05h224ecY2gyis0rIvsaXTw0bcxJNQW9wBmO7V8wvz9mla/TXS3G0YHjAfWoSNRunAFKt8If+cMOXv5scnv1PUW0N2HIO9nRotdJw5FdNUN+0zXWT3dQsYAwVL+Ts5/2aAGm/ljb6RUkqJHGK424t3D7QuRO7gbnYJ9Kj8slHo58i1RK2V6/aaOD4ULDWg//N2wSntjRoeWDHgYB16/+Lap5Hepfv3qJppYrXD60eeZMYOGJhGvoQxoaNWiQZGDznnFXeMSmT/chDWeQ6b8tCDYuqN4zaAIc1gps2iCOnaWvnfbz2J95DWp0HvpKaWmOqFdC1cbthUwA3anPC9P/WDhXuhTYHfoINDgwSHaxwjmpirURaT6cXXTh10Oq2Vm1mQHPmfxacR2i0UnWnODdXvuykSMvvEduJT2+hrlAwTnGP2SmBvB/GHW9gsVHJ4bFioBJBrLrNgKNBSmRLG6+tYNq6HvFZrmgyS6aHZxaT1dWubf+/0xoxhrOv7ms2QjDQtnP91VVVP4Zav5j8ks7UsjU3NUTrQmnnPe6mnghDtndLq5R3FqO6/xlC7mFEZIbbGbQ3Op862Z3LisFp6tGL4PVS5VBf7Z514RrAXWm0as2ukazxYFtsRFZ3UKyjz1Kkt6TzxDTMgxPRYMgHStRcBfTyy9K2151Xs25SWQfvDIzO2fMMCRr/eaJ+/kPR9n87LHgrCnTuwiQWhcbAOZU3dEnIoSDukB9ajYgur5mPS+rfEy//HSR1tTnekcYtAdd0MU8WkmQESSTS9/6AARVJ2EnE40rGzGqGVS8EYqHlXC/NfUH/IswkjWkdKgkJ9mBIL+FWuaacRqXOaRPzhsrP4haExHSX/4mJ1+BmalxUBNmhiDkJfl1NwkYe6x5bkIjK5FG2cIem8moSmeKrsDy1hPPNOzF7n7kO2AWFhu5HZvY5Dpdm+1U2OZ0b+45g/hZ/JMIiMqeemsXnTWYXKeUe2/i2Y3QzbaCZUhDxRQmfdPqGDeNoLioIo1sHJcLE6faxtlnOvOt8632/vsprIUtGMOYYl0SzPZORTd62aB9v6L7qP8Q1vkfCo/VtfKQiilI/X8CGQEsEA7Y+KblJjrNfFmdn0gEazsWLOAfApUAY+8Vh27PfFB9jE2K+8v7hPkVoxmyh9LrRFl1pdAV8Eb1ju8rAz+P1Z0+7uTwvNsKOnmbXmqsNcqbTA2MF4zq0GlC7aJPSHSSIb3bRuOv0sSn1VS1CPEamn5V5G/taJsHi3arp2m+iFpDa5xGc/BQNCDYHiv7MaiFuTdttAOZpgDokerPIsnOPPwjZNt+cxqEIzJTth2wckOWEd8byq12Xpkl1gjbnVayoG7c0DIEzaLDQem0N4qj6Fy2oqZ1nlGumiF+T9MzWEi19n3aDcZNvmiwza3jWFqoZcVvz8g51BvV8fyvzLQmo60XVc9mE8j/4cr64RYLMbR+RRiWvPbruSL5II5I57LLB2+kntrUtCGsZO1btIsi+5GtAwexRdM3uf02Pnoww//+04TDWVN7Fhf6/PJpUd39/ag1PUZ7P1sBEQhrTaiqGmViXwphHdOlG5y8r1yS9jsAAa+FIpwvn0ziH6IyCYql9LqB7AG23ZenBp9y+l04jdPFj6hutfmywdmMfjI+cAwNWUSzSfM2DfrFoJs+lGKmjyEd3RiQigKf1AuuQz3co5rRzDKRqJ7WrzCy8C7SzLJj8S7b0kQMrRXM4Wm56X2Dga9AbcFmik7VSDzlGKuGoNehQ8YbAqVQTNoyLDXzf6caMvTOVO4Nkzfjmgt5q2Jd+7/SHXxpcF3w64zrtn1UeSX1eWPwwjoUb75Xf1YERLNKG5nqiyivOtka9jKNdpbXeY8qI4R5qMN4MLZSIF5e+fu/bvEpzzBH7t/rzO3c2dNXKtha/+6g/uvOJlSpanQ/aElywrDGdU82Die9nCMGi8ZExLaK1burgx3TLPaO8hNr6QyciKIE5h+G0Gd0VtG9TsJSdr+yFqS6AL+HWQBLJkPiKxieoWBr22VXo1E1xdP1scLCKkM3JURjurPB4P7PsJUyz17ox9tRizax5zsUwZ1fR02PxWe6KdCxdb8RrfxFjBGNTK7I5pVlOEsw2y7gqI7fHl48I73/NnzZxxg4bEQ46xApzyPrroWIl24+A8ak6cULwIK3kBpcVK+dI/K/Y0yQ9RU5Jpm3hw+MdEC3X50gD6/UWrEQLUsPbgrUOH0AQoDoq/yNMjV3zZuO7kYTuKPiR/oZAJ22bmuTGWtblvistUjmcNEmvqhXDrGB3TQj3TxhPsiPSBFluppWenM1D95o9HqRKcemfeqVaEytBwDwAJs0fQW75FcK4a5c77QBJJaP+IkNUPZqdXckjccZUgmq3zeK0LjQD7QgFfH8w8PHpcWVoRfZdLaN3BfAtDy5X2Q7p088uHRSUmM9cYJgi9NzHGPNBsLmdrHkwIrZZmdwX3j0IsRsiCj0GYM+jH+ZrX763xYycUZ25ONuhhvBlrmWnREvyih76ZRCnwMrEEKx04QL9cgv/rR4ce9bye4yo1QtSSbeP2Y+az8VBotgQsqIEyeJnrwJTNRvFG6pRSZ5ZPRdennhGSMo+g8/AeQttEJVrGAJW4Yxg8R12Ith+77Nx4CXJK70tKN/pZuQ5vTlq8qOY6H/27TXlOzDpnXrBINiblhp2ytYZc4B+JvgY/QRVABLkg7MyY6ZvWJAUkYzTNsy4mw26RpSxVcGvooQ13Jh99U4+ATYvCnZ8o7oqspHOMbywPUgG1HrJ/VZii1K7HC8tIRuOYy7W3kMTMlPHVoQmvMpTk3CSKHocdIb3/WyuoMYTDk4mb53Lvtk7mMwpBML4T/iGOoNvQkffUIBGLCxSK0L/eQE+k6m6ogCRBbZ+1j+H1npuiD167YqwZ+dnKg1bsVwg7E8cwW9dqrPJ2CW5GIIfVq2EUGqmOknBXzYLmps/FPLAMHZzhnIVkGaET6dvCt+QP1DdY6+4pzeEN2bcg+BCTw0b37d7+8fbfAAT/6d5zShlDJ3olRQT4f1aYpvYXOOToobO/+3aBoV6fNvuhNtgCRGWYVCGFNyoIRYpDy69doU/w/Jqb9zdMz0LWdD7Xwj+vRF2B+l8LFb37SbXA0WrY0DCF4umFZUR7AUhEoOQGUrzoTl/NNXHMjed+1aA/cLpTrATVmsdqCAAHQdKSsN/4J3iSBLPygAwpz266IuRLZu8HUi1zwvkNX+eIJ0Hz0/dFrMFi8uIMqKIVWAiUjbnwiCmadbfI7vZzIFCbOHqPniAQ2X1jqAfZN4H5svsgZi3/J7JP2QhRYS+lRR+AS3YTK+gVYLA8tozVoQxYC0vBKr2HSwtjllgyAt5FJ+00DusriBvj/2BowgXaEMeEBDNfuKLjgr0huGP9zKU08ShL/zAwUaOLwGCrzV2P1Nz/xxW4wNfkquTlhocyMVl0kE728jnjf+8Wwa0UOpBxE3YqYXbR4XQom29JnaW9pyqoGC4HuGCKM9PcGEWwZ5u5ysEh0Xhl0smBWV0HjrCGefcwbpDCV3BvVbMZCjq1Jb/HqndCx58OY10+kMXgiMM8L4wkVaSGRCZMMs1Z25oNWm9TJs5hMh6nIlhvzOVhLwQftCU0IaKkNtCqFHiS6dsyZWYCpn+jit524Yhf7Ua1Ce6Zl1HS3LUrdIavIDuH8+so6vCVVvcHKixtYTS+nfKdIjarcvqyT2Jq5KQt7HQqASMr9i4KrhOmPPEe2okx98x44BDD+YXH7qdYJglsRHL5jAM3JO3U0QbHY36Zl1V7IT6XkRBuoFL5BFMy/dbaXKFvys/K6dV1XnkJ4fYOADSNEyTqZGsTCEj4xyzqLA4LRYdnYaJSGJAovvwMn0gieJ7ijGMao358oUYOEllYlH232qelB58UDXOmTAX0z6gA7Zwih31mENoDuOWzjeH0LZUnLdp5UlWDQpabauejoIPWj4YU9qKEPaTlVQUzTlh1kHne4omARJbo8sYawn608fBvrXx/gPkfWTymNo6roW5xNOSrKOtiFl7c5n1dDbSLttxQurPJ9QK4EUQQP9WKNnOr3BccDaBiIJsDsIuE0QS9F5J0pPzXFsxeCq6ja1pm9LF4I4PXeAgIqmxJw+kS9o9jCv96b4PMYx5cYr9FRKwi00cUw9WTV2QALL6cCvFYLD8Pa8lN22VgAHjwH/UMaV926sg1rBO5DTly32BBE3EVkUCRIrbC02u+fJH9y/bbQKidl0JL0cr6wlXcJ3hdA6uuFS1t9bfP4SVxbX+F0+OoAwp9o+v5z0lY1JdKiupoOVi9tvFeLAsJeRy/PXjJ64HQFi4cgURHuR1DDbFYpPUejdBkrjNNZqpZShmzdrINinBt1PNt++vcnn+9+eaecbX9bj7bsaBwwecejt4evm4sz1yib23UUMt2il8Crlh2fj+gfmtI2fnJc6Cv5PvDvw2aF6KijJ/UHCAqjB8OKUadMDKi0g05RnPYBk8izm6pCpFVVObl9qfGs+OoW3w04r9DcaxaWsZk0VpPB3hvSdtygM5YTqQmGfOBQKyUGqFVkENSaVtDsu8+JdMtL7Xkp/X7ZioL0eye++fwtoYHtLms1Z2KxO/NGVRfvbjGBrlFyQzo6vUvGMydLUvyAJ19/DJYCq2bbz7mucmtJhUt/D8va6UcCvV+00YMVYkmRMPFL+CC1lCYrMrYiO+z5AxHwcxeGfUEfhkJ8PBY283DHcZ8kUTQgbIOFgwEORbZd03TOuDkaN2Owzgb+xKoG9zfqCcNxJEwIsr1L4/yc8yNEDXeBI+H+TzTtwWlIbSuag0Yd9EMWbYw1/tUZwH3q7OHi6QlBV6c9Unr68lgljptFEW0gWCPlOFjcziK7Ge5IpzbFF0O4n/k+qnU9gSLxYN1X8C8wy3Rum54Tb3kw5TnQCObXvOVkYU4Acp7yQiauuAEKxiqdWfRUn7X8u87aQszMX7K57eatpgFvpL9Nd1j2tiuamJiVi7BoTkjIkWRhOUL7EW1AZBRoIGQE2VQABu6cu8N41STtcGakXvZakbwfr2PPJIryjBCdqfagV9hnNeagTWLdqnQ4MVWQ3AwEKzmflBlj17j6cHS+Lkfnb9gsfRz4XunnidO9k8/MNzshWOSomzMJNY3XjpDPj8zvxxmr41bEQXrIF19IoVvE2Wxe/fhrBLLXSdRKUjnJIoZTlw5qiYJ6vfBM+buBZwbsZQyXmtGEHpZexuzVEzE76vGvPSa2iDY986vAHLTGNl4DhcfTj1YBhTZPVx5jhCDnbkXKLLEMB5tzIRWNEWossrxAo8DmlbYbcZad4jAFTPYoDw9XocUNzl7hyWzHyKoUH5L6V1f0Eq9n1jdpV0SqRrwBbVbehXOsCe0Sbqdvan4rV5EQJ8+lqPfXqQL1/p5dK5+HNkQ1winWrbKrrQlHB+8pUYNo1dxLQUviLMjW6hipRnzoyqKFpO+Qjs31hZ4XxPZZ2zFCbGrutp7rDa3M2WDynzoAvryTlkhfqU3p7ufhkz3bzwrrdKPOzd/CCdkM8gs6RxeLR3XQ/UBJL60LmAR9su1wLO9bke6/ktOzkZsgBtABWei6gY1jE74jdIejCte9wpTgAX/okTbQAsjpRTjpRekxbUBZbtmKGb23AbGkyXAG028ag2mykG7KWvK+1wDE78Z/Z7kSvb8i2xkDWBRodFnQxc8WcY+/3VjFNSbzZ/TCxT6aDYL5fSsV52GyPDuE+X2gojrXUxJO80GDB5yDeoh2lv7w5Wm4B/Z05PsMzpbBjx1e9mX8QjjKjGAsnlBh/s7zm9T1WhBETR+mjkkfGThQLjHZ3KLfVlgRZgUNJNn5NM0ZjBTK0cwdI/1d8RXxWG4wKrIj2bAK5Q4nfHZAkvXpFvGU7J9gUZzNuVi5NNkRcV2uXrmObEyfqy3ZaugugHPqF91SpnFXZZYkg/4lJiSHXUzexeMWMdfyYFGAlhusBxYWiy0OsdwM44XMyWG1R9YcLTybEQX1kMG5MOS7DWm5GRHlARw2xXUWEUfbocxghnWpXakPNW9q5dUWnpl7bTdeBs0QkaQFd/ImPMTWjKOnpz3ZD/RtL2cBxT/l5Zy73PC+rgyzAd0JMHXzHxGVeHj0Qn56nRyaX2JQt2zfrbieQCQAyfGWqJrWSNjlxXBsjkvICbFV4O7wtXH0LmUVr6ZbyPxM4dKp+9wLuifZ+lkZDMHkvsOySu8wPGKfPXj06N5Dckb9bIHfZbv5mXkkQ/Klpo9Df6Vre9Ihjm0j8fOiSObVnbBCT8GdHrBl6fNoYXM4PXQGIytbyUi2d7QU5MHs4h5MpggsUCBZa+bXCIxLR9nEoF+QRXnyX/THWi+0o4r3Vzc05IQ3C2DyzOlaK0BW9MboSDjDdPqW/lr1dZbuSdo5RTbY13J6DC02cwb4AelPQoe7gbfdAuI17Oe13sZOxo0fius2v6oFDwRGQ01DMbEblv2g/FqQj+WgTJwYB8XNzrNbw8D5S/FJUWI0g+M5DvswyjntVeijm49789q74Yia/VxPBctlMlbJTTCFisdK3L7OjhfkVwq82ALMs75Hlkvt+LjZvX1Z6JSKLnPFDvo7bPnspUEzOdWEVviNIr9JMME9f8UrFIuVJQD6occk/YjmmWBlWRq97sKp8QM35k/p6aSbFkedRjq1gNmkQwJHTfFyjzNiGZSymdNDAieTJ+ZOv59bMGgDVushFm/YUN008sBKwg4Ek03nqgecYmZqrkdxvse17WZRse1c7oaoUi4auSFLKWYoVd8jLND9b2USNhjgwtlIiTZgmGSTM0itl3DZ8OFwvyEM/tQT/+0IAyssTLRhwr1/6SOlpfhTnMPhtql+OPFOhr+NGoSRIAgoR2J7tO75+/DG+HRFc9d+KpixRTytT84L/Btvp1DCaJXqXZNcbFFYik4E3yenvOUR5kv276iuW1/V/bGJS+TzC8xtOXvyvDDgI26CPoNLfpwhyjtLu9I9Ybk6NVjm8vD0icrKc3NbhumLt/HuZ2V+FYcd3lPxJKwp25oJ9HKoe2JdRUZxEdGzum+x6s3jGuVSWze1ENbIhk5RHtco6KIjsNZtboLLVt8FNdJl3Tu1xvuZ1Y5BumPhmQuQbo642sY6DFU3vYe9usnDaAHvWRuVeejtFzH1i+Mlt5tb/RFymaRYT5LcEupgo9gDt0Q2CZMVS2ZT576Lr7G/zLBdyoLFnoJdKAZOELN2tJ+mCMGrUq3s52+a0TMJMBS2VlMUmoOjQmFtWjv7ceQerRU0CaByDQLtXo0gRtFRu8agHarMKdNx0C6w8BzfSkJHaHOst/M508iAxVxREWHb3zHtzDDtFzBPn316QKotVS048/f3CBbabsaKgT/mKijx/M+YY4gc4s4o6qs9UblqP3n9C0Dfyiz0ZYWsN14luXgNVzS8XfL0dkiqleRY8rRufoJ1cAfMnIiqOE+fPGW2pcKh5rPOA96c85pRG8iJ4zsfPsPYaQ6d1ajeS9QaND90X0Ro78XJ/rGjpmbx26dvGeFPBi7LQ3HNq23igJUknuvVzntArmOBWjqbnW2U7uaW/azcm+jEtqvoox8pJYNWsGKn33+GV+r8YeKB+OWgbEw8288beHSMVRrot/OulMDTc6cREzDayNL8mz26Ejq2hcZ26M7wzdd6proZrq4LxR7zKc+/fRs0x2HO3sutVkWoKKa0gViMP8MOxsfHiuO2tsAFuhyksthwec3UyCtRTqsMU4zLcxQoVtoZqQ60Jl32zYrBvGD9Bswshy4yfgJMx9EbfND8k/XwEW2vmoRLoczExpHrycZ6XMzv0eA0vG4WfyzbvI8547LmmhrFwoarF2C/Y+Rm0R7sLdXtCbYhCIBHgDTdaFP68681VT2xavWtd3iuW67XaIn6syVS4d0KwPzkFTdT7VT4N/BRE7eGvZ3Zu0N2W3FPbMKE1qos5EJUNXwys7nhRJcg1s0DcpGrwstlNPmqVlUGBD1TA2DIIVxwiAM5th/XX0rbY50RFSc3DopgQWA8J4f6jBKhOROdGMG/cNERKJrIbuwX5RAAnAqC8PEmXjfad23Zq4ORc6+ZDL5+xIJsw38h2JbGpTNebZ67YZRvmrt6kJDmoaIRUcXwqs8SfbypebOTfD+115ESoN0Z+eXIEkj/cs1Vdb3xPiBqzbAhHFoay5ambKmsTLGSRlvfKjnl6DdOBi39eDOvHFf7oZs9TXhNSqExG870BE0D2alTZuefbVaoIHGJJOluJiHhMx1f/djxjGOnrtnapWfv+9f9N0fcLDOP2TOjqxlK6TSqELP2zvjnKoSOQG7mpV+55nBzqKRfJQ5lSyK2ARbff/TNNOBVBvFQjcKPZQPrMYwsvReO+LSKzPrrWdm93WIr/A6qMXa6wR95/zfaXnFQ1U0kUNWaE7ni8+f0Xg24+5ZtnXHgdG70BYnOzp9Z9ZuGXaH94Osb2Z15oxUmaFuU42SV0Qn8x1c+zt+ayJrqeBsMYQGgcHR3I5iEYne/IqtYQ4P/fgFAs3t+rbDSiDxbF7kpWV7CRvmaXERq1xGXk0WqQ36lyVdWpCRK+ewkT6adQrE7acpZ1Q9VqQ4qRXBVholP+++gpPd6GYq3dU3MMzAQuS5mrmKYLhjUsQZ7lTkK+QxnadFqqabIBVk1L2J17QXqkkOFLbalNePQDjqi3NnHE19h4NtRBXKAOBE/PzvmN5oRgK9gJ3NQQ1nHVbT1DP8MBgv+vdCS4YrlYl+3yUb3AlVOyS/x072QHHB3HvXMnS6CgeQjUcgYP4W1nPLrZ48dG8OSliZCV+3m8VD/gM5HAiZ5XVO8AiaHem5IXb6/++nd+3BdYaMw+Hxqucm4txvbffEGqYbVNas/rwWLLdvKldLg8lJpqcrmertaKX7zEy9hemAqs7WQclkmIuDhDTnDseWPJY0A7oJDhU4qJtTdjeZNoFbpIAjUsRMpWxPaiOl1jSL77LZBCZNlOneyz4xG1pwlND1E0xygP/LQWbva5rYgetm5x0g9jgAABBmvs4x/py9gcg7iRtbEAOovl80MSJzn/jCzZukB2RqAtonNLMifznWHSLrrulVyKRKLaX+Ms7eZzlst+gfgxHoLVOEcciwrq7uk4YPnAOCljHbuGhdD9zI/Z3WbGcD5TcJzTDDtVKRDyrNKSVeFufX5XfealM8dXUZYlXlo43HNL5rgnCLqPOpiTKCHS41ch4ytSAGPWLCl/kXaLnVga3BXJFx+mzqkm/ftkHwrsJL5kSDnTijQLvDxofSaZf3p3pf3Hn1u+JQFY/rQyuv2TGn2NhMODr89doiRQJ7FbayNuhku7WPnrHev53rDFOc5TDElctcDWOZPL3KZfVAORzDwjGEdFVHpzLpY2AWG6u3mKh1ZUVhlp4MfcKEa2VkQ7YXKmWllCYxB2IdEmkvUTPb8PHrU3ZUe3TO8Fvrh+AjV+8+da4St2Hq0JlxnzV7sJG2m+tiLUlfqxpWhKcLhRhOjj3PC8Pnq9/8jW2Mt46JLQNgq0SBl8CwI2S05XY6A45i76EHkGatJJvue7rhVxVEWgaEFLetyxIpNY+PeGBL04674V/s+F4i2MNT14AVMjLKwZze4aW5jejlJU/e+Xocrl+r72M4QVNg78STt9BZinB+9lOEcRw2/F45XXsqmnhTACI6YYTCQe4r+05dyJ2qO+lvBuk43urvsqOSPr2yyqg4IV46rwEP2GXY1cBSpDrd5HdaD5g2XYVpZ91VUVl3/xLJ4+SrZE/5yhpRU5IVf1ZVF2NXzxfnNiaAf5Nj+EMetP4KATuV0YXMMfYxLWRZ84aiCddTGegwPfo3R6Hv4pwT/ycpd1tS2APgJEbOGHwN/WQWiusx5t8dobVlsDh/PK9PZzamezWcZAZs/zj7YE0WnaQ9FOO8kq+mNZL7mIVwYDpAq3exfhYDzvK/9ovoe/pVKGdy98PphS/Vkv5M3L/ffarRG1WDfm09ELernnI/DH9xOiuba8vbtiWqss6crb9xRvICDS17V4KHKB00vOlM9Z7WCZCd2xDjnk6SGJq8nisyndKJ9f/YM0+c46R8vvf7nt1mWMsWWy5iAE1q86N55vQ9k5oESDRym0jzfTtxFtBRAbemyFlG6sIIswFbWe6ePOKIvVgL+srujLHK1WcoRCyomZ67u/pz6G+ZQn4PZbXks1pfYXQD0fk0l6a13yzIK3n/3Bf33Jn86VHh46lBlPpGnqA4u6HGqMSxgD2N4MTlRiupSuK+2PvFkcc5DvdIed18hEtOaw3iw8UfreDTPnuKxVkIX57488tuBSkiJanYzfBeQ+F82GlAM91495Dp5FeecEwxNPvIE1yodYNG1x6DOYKzWNLKWL+KOYR2Wg2woLr9mlG6tebuCxtFXnlN/U4wWGG9xUPqudpt8kpM2geO31scbKO5y/jvXEHWInaMKXCTqNFWipiNgpFOZCmu1oYt4ovH/Ll+3rgrDwLWeu9hopv72KWaNUWKvTWSuuWvmWYIJdNhoI2+sx9hQ5Xd/cVTS4BkMh4Ls+EjOKzNY+kZov4Z3V9lhFkrgX8vCSWtpubvT3l9MCYCpo4t9n70nB+x470UwIXMp6IYI6Ub9o7u7X93+nJYANijbwYC/YTo2HWmGjNXWjCPSvugV1ZP8hn4wiDeXccRvKVdG8pZ4GX7HyCX27P/X3tU2tXUk6+/+FSdO6kbmxuDEuXVTdnITAcLoGiRWEva64hQlQIDWgCgJxaZc/u/7PP0yL+ccAWbZ7BdX7cbonDMzPTM9PT093U9PzuGOJ9YjaeDRA+zDtvL0yS1FkdJst5hBHClliduYtBoVUYygFiRF6V4duiKcQUt57FBKm9gKrCslTpGnDTvR0QuLWvYMWmbGoOiw0fqy9YbXKEpy4yGlAcRcqVI8rXjraOhqekcpokQMB/+Y7L8cJdEYcHqy5tbbfZggO621AVtNZvpwPLMQWp1Sm2Tf5SpDk+9oMjq2Jcng6Nx3AaLKX7O5yDrC3iSys44f1iMZKVPsMON/raCr4ij4rmIODdcVy2xoXs7h2o0DY4YA383CEy1xNCEqJ3QGyS5Ybq3k7oREnnDzG9nWh67S9cKS64a0cSOizGMwEJgEMxIFdWDdErfaLLlWUpqkTLxqxSnnhkFn2Byf04cPrQXe1F1XnN7qaHPJaF1YQD+prl8qQVF+2H8qqL0UTg4yYoEaZsI/ksHFwih7HqGJtNZPfwTi+4PmixaZnDbJ0JLYss3gzoVmAxgUvIRvq7IqsXSjKY5YqNfInYIt6qrVWUm30sVNafDB7jkTiag/c6WxaIz9F9sqmXbLDYkDDViI8edJU6lGWt9euY3EvcbakAjsHHMJpjO40WtWOA2+TiJGYIZKKdOQxLvQVGLCWk/IUH15QPwGN2k4nAi0zdKayydWDGcMgECkRTClltvwRPYLp7bUxPV8tI6z4/EUIqfcTG9njRm/cIy9bV+uY6LexQESRqCySm/UVnUfbZhNzVpIBA9W9RSiIwAlsDERgLZzEOicmqp5LiK7xPCq4x+L5AM3ro4gehSO0q17IpSwMV9ws2LGH03r6vyqmCyMUBLkPedfj5Ylv+ZEYteTlKly8A8iLexUSp3uI5A1yGhX7SdIBKJ5KJvtPeg146rgTACt1x8xY9uYYBKSzeNZXTIP8zpMGzL3Nn1EbqROsuhYh+MJzo4qquA6Kf6P2hNWgmt7j5vJZYsN8l1WkogUK69ipcx2BvK5sPLaDTLVYSrt2ZvuHFdm5ttQbnR/OiGoPa5M7iQf2MqqVEGmdTbXPbgBkWTpaAMMV2Sg687JOhemdCm3hzqVGMlkfEONVg1WjTqI6lyKCc1HPOogdXqJaybRrqNP0wEonzzr4KzGPM81EjU2MeQjxInWPFvQuxJdKPh5WJgjYg+6C4BC3MJ86Ct6fw5ceTrUGF7f6AOskgphFvIi0k9YCwpuLa/9JWFneSBibm7Px3/DkNTyYnKwtZtJFY3hWGk5S4NmnT+/aVjt2Kl5OLKtz93qrdVcejzx8U2FhZa4PRNpr6qi6YkLosjyzsVZbRXWtgcVKWbPnTKJ5qnITFbRwhtuEF5JNp8KPee3ajDvCewz1Yz7ZXXH+0knQzMbYjJ83BMFSPB/EgUo3nTfcE4LB7AaKQc42kQRFCXtcHgmWhptKPu8tbBQanXqFHGky8cDejUHR8iIXh5Pd3nwL+62PsrWnWyR+LnzupNn9RiEqTqNA52SnHP4v4PuG9erlLrzcsVEwst/okA+MyY1NhjHqNZ4FkT5ofHZQQk/M/U7Wk3cXgFlx2utmi0kiEd9sWGOKGnZFrejrwfc9cofaNiitdRpbrf6O821FgS+3PrSpCIl0q/EfsJ5cg+38GniF+60pAXXe92dndb63uru2ssWNxX7dlU4u9qOcTwq1b+qXyBoFZoa6LmdOadistEZDePMg6V0zBzvIwH2pIcvFtEZzqX6s/5Txae/5EzwU/kjfkU7lXHSQENy0TveS6EzkM6Seec9L6xEYgkjSyZdKGKwWbN5MpC3xdVIRTnhnWsmR70Z/Tud2fLEhAtmLwMncxH3YXnv8oGvk1uZ+UTn1ft7mPOQyvEYyOt6avSf6sgiFh5Wj/TL7+pFyE37R2pou9nUllxx3U6A1G0uDFZLdpZ6HcZzvN6R1hvvgv5a5cbjAG+UlulpUIU/+i64cGB2cLrogZbSgB95pluHQoLkjBtmUCsZuVrZD63odZvLZwz4fe8vtxuxazrk+uAd+5NqkZMLouUFWipnJ2n3MwidX4hlJFzW3YLNy/TlfJrd+tUTuatt9r3J+vWnR+p/lZzF107VI7ujmJTpbcmXNfonlKXFymdlGhfoYfU6WI3RLTvL19n6kvt3tyIlN0+VdiwQzJvKlT2JIsuGPm0wHf6k0dLQ52sMI19vaBQZLEB4aaK7zzFVSg2J5GImeYWmxP+gawuEvFpai29VGf1WcV3VvKpmjW8NYAR1pGfr8tjYzf+d2LJy1cO6sPFOjmqXbI2hquYQJLFGdzkEmTlH/jbnh9rjkDRQ5siT0fD0Es5Mt2b/a8Svm4VfQ9tO/VVww4dbuxr+nAF5cAgbz50FarjgSmyP93B86gtdVUmRSNfPnKaE1NLcOMhWkKIIp4ALLO99mhuDVm+v19rY7Te30pScaaCa5ThGo7kRAt/BCiHQhw61UQn9pYY7o+OaeEvUBfK6J1PwvgiRv+6SaL8TkEz1A8tiXreHlyfLDOi8OUVz2gem/YkU/rpgQJ4VbQRPnTOdcOaLjOUgFyajQ42+KId0GG1EHrSr53Kshlro7KiYGOfUY4Tv5CxRepO4XV3jNeI4rP1Bt9fawwVfZ72pvoviyfbMbv0g83yCNWPuHPMjSz3rG73/qi5xcgxxnzhjtM7Eb6DzxZsGuWROfxLSdG3Y4kIXfMY6xZBuzXfBR3VpBEMG/HoPQBCB7NsTJIfxMBPZZZZh1SkFRfldBrVUx365wsGRCMUMa9Is91W3xRBTVfJZtGFM83fbbT6mTk7acfLoIGDTVwr5VbmXX64y0Wn5gtTEnt+o8ZPaqzYTaqAtfKIzq6FuGaKM3S5r5IBRUrp9D+LXL+gS6XujW+ECiVt3N6/+znwf2BoNIH9P1a9hsZQQPwxbCqlqIfnnBUyi4hqsn2sGIClXWyqNe4SxhcdgFHkoflIhRS8j7IQj1KgeoGMnwXbIx2K9oe3JLIlQUK7YuOV+CdJH6QH4l9xMG8JqBEcxPCL9ikJciaL3uj4Tp18OSFkiyLzl8WmGWJk8IydXxAbaoMTyjNBzpLaGEVszYGLznAnaFYV1SwL4P8bl0OwNdndKEdXyZqe1trfVfEGUX2xfox/t8e4ajGD9bm9Piurb/xk91beoZKPd28b62sAXWvIJKhwyK24RAc3m593zLVgP+mAapCYQ4lXA057beF48LwKeY8h5FiNxZI6kEoB9eHFDL69NXGaCrJq8LI4UlJ1SnjJZrDawxAdA3CaOgcy2xxsuuUbFDMkSAIMRhd3MmYbLzkYw4sPZ+FBcZ7VGJR6KJ2K5gNWHgIXfQyNIv0aAU/kXyCWhdffyZn625AMFK4uVNgClOT5jBvU9LA/WP/uRUP4M6uOlWaM6eT5qlpatbp6SIc42nIwopnzAP7g4miDygqCfljJ4eoxLc/igSqClVpMllYY/3QfFfJdPtCN6kZzyRhrSK7ltsqJoB64W00uyFBYZnrwmE3hpjAq/hZZWG0uhnW64Ua1emgn8NfGwdztrmy1Yadf9ESHvkG+gZxViBdNFUrghHROvHqMzBwT+5CLx+w+jRFHSa/1tt9Uf9Pe6na03Jfxs43xvSvIxyG4NtvTHso+O3ue8qEEKhi+aJjbjzFdI2GoOWnuDVqfZCWTEXCGDiVzxx8GVdOwJFpGLRaN2YRGEv3CSDPJKlysR68pr9AWOSrsXjI6VN8/C4pmOJGRHi3pAkGSfSCRzeb5CV+wjlnFCa5dhEmU0PzsbShK+0jzA2VcZZVGfnKBqr+iHvKjH0GYrrwKavQ0HdCvdXj5jWGpbqh+z/fkM2Sti9kcbgkcCmJIJRH+T7ZSLW/y1TK59yqDeZGaSMHUffaTDI1infPLpOVFh9YXkxAtFU/hMXW+NU/wnO0XwwTLeNnzaTBLEeYsd/+p3JRxOv2HLQGw9WYSRnEwYxsPWS0eUqEycvIn7kXKQUjCiyF6bIrOqNW3k5GlVHDCHQ1LNqSlnk5L4rlt5C+VmfsrUaCvILmr103PYmYk4XiPi6wW7WKsuZ11ew4TXy9fLmAxALdcd4UonolbaKknmJM+kGM0l70uU6skQ2t4SeqxLm6HhXO/6fBPAPPo8TVVkyX0UwEOPWnKr9ywZHjnbyFMboZScbOMRP0SDZHXkgqQJHhk1OkI5Lx1LnlS1G1AdB/LC8pNbJLALJgVLoEVE8dSRZru0lXDH0Krl1CTLVOBezktqjJwueJdpN7TAD9FUAmTEKAYIz8/UYRrogVXpeCIyJp9WiN6MN7BuBNb55qPwIsjUB58Iz2TvsKU9ZI5L0BI8oEHNQ8AjhYyeWWFhKlhmvPyvyujhfei/DpFo+B66yvmyP6unlggvoBcuXcJ04AISp2lfVJzJl4ETGvVMERkPmp0qJDk+OPtU2qPKmxc/VfD4hvGBMe+BnCYbarMZfmiUF9APxVKxvttrDtrdTsAByWhKpXzcz6qEcEcop31bCK2RjrVqQSW60hw5CHvEKTlLCB/nHtC6YW65CpJVkeXJgo9jzFpmoq6OvISvFLaQapyKKXUhdH0NzwMRDNLPupiGkyOpERZCVA5s19GTOxgk/sKxQoIA9EgKVi8ZJWhHigYm50HRKzM5YcPm07imgLMItk0lT4hW5djksdOlqb6f5aFWBqyPz1weCdEL1ofv2jbSNRtePDeoVYc7GP5I9jAVWfxHDAjDM/7pQwDn/RSa3phpnZjquDlNNUE7hFTYu3Sc5syUdyFDaGL/EkVyeNjmk2Rs0m3Ao4Mj/5dkHwNQ0teR5uKxdeTn9EQf9ZAFWSvYPz/ZVsQ0F4zlH1NHjCi3BVRP0yMwIt8uYc+G5+MjCWz2c7AqMQEgOtFJYI4PYyJTWRmS/DgXT1EkGtgZJNUmV8bF/r4uDyY6QmMl90EBb7LSdJY2lHg7DfDg35TC/F6vsXjZn6RwdC4FMZkWGk+lNbqVGv2jTqXEYjkpyNgUNswmefGxW81TXJIFLIbpJ4DaaCpR2wSTDkxsgB744HHWwM8VA06a1kVLNW5m2Uf1jJkiNkYl2inKOwraTAmrLPLyLhyGEyuQ45jSUx1Tz7DJBKYSL4XDRIKF9umXoKf488j2lSdf4evI+SRYzFfaBlyqhINkuBKZdwrfXvHPom5jdJSUk+Rr7a1/jzpdaQ2KlxozqXqluGqzaAJk/oJvPqJoyQ7v6VsXjHAU5J83wp85BLcf/2yww4i5DhJjZBl0hdQKxOalEQbXi7jFgtmY+UDxjgNhpuUEuTaAiGu3GXWWRN36Tdrl1QW1Yy1tvlh4pCZgLSlQGm665uMBUBNd7IVUb5cwO1OnUSLVjyshNAHTT0jS9PZS9hGrwpdzOSXfI9988zFpEEq4hmKIKj5jw8gyv4ifeJ0K12m5CNHcRVCHsJAjn7nZ+gDXIlDeVkiMmazNbknda+8ISCEUG6rT4qAC7ewoQB30WmutzmBvbbPZa67hbpFG5h/cPL0FDnWTd1ju0znXGCSkcszK0pI4ETJhD7hTAr70RAXJT0+Lw+ViacU2izFPUQeaBoLR9eGpBi+R2VaWit/29nZ2obHtoaDKN2wsYUtggy9Howvm+ZdgaZopfG/kmuLlg7lJyJUBLi8A7MdQHc2DWYwOTujEheSeShm6dQAnAKhYGvSUGGjkyTIusM5g1nCohV+Knyh9I9nA6sWRMf02N9zoq7QDXUwmGceS8eD0qN8I8Zn3Lk6CdDUc+so7NaJ5YYbT7IdL4LUowdzgWCcB0PlcSUgEiDUhQxWJh/VJC/EfyREKDbIJS7q+xx4Nkzr/+qME6Zt+31h5O1t6e47/rEBxe1jgvtzf6MH8uPXhovHw7duLj2sHn7jxH8/p8//w7XxjY2M9bviymhTnMutcQKAkpZBygnNJCGLtShyMTw8M8xF6B++ZIZ1wyrhcVohfVmC9yLkRBuv4E/nZ+Z3hnz+urJGMFxHEnik6y0WbEMh0ihVyGXd2KiYAucSFghdEEzHo1OBok4pQlUtMFk9M9iIqWiBPBoevQzKchxQLIk9MtMSC1svkwie50XDJoMOygaJ9bFqPGg9XDkd/riQEPsaKogNxGGWvnpsVEAqO6bnz38wKmd8YaZuqmPpMhN65CKtevdE5i0KstIfysUkcZQTHS84h8UJD538aSptY85NUjb/HvZcYPgENuvH/3dW9VueV7pvonJ4xj3EtFAsnGqbam5JjWKWicBjLU18ntjYeOe3ahDupQmYJwgCyM/phxcg2Y2F2SyQdqK1PkQXVbB5HR7okVvjMDMmTlo1KpRP0VXBAvBwjjHMZ7YIlli0ZCbPrucq13A3XccG6fBz5J2dy0Tl86ifngB5sv8Aq3aavvuGnAWlOCn/PIAs/oNDD/ZK+vUz2DOvBsuxjTI0rljo9jwBSj9ET3IVxLEnxqe1Y8wu3uhNcp1dX11MxGcbF5TTCcvsnINNBy/zy6Kes1mh/q05G1Pyz3EdxhetoS0dtxT9xm0JyyRtuiiOkeTjbG55XdsJ3xE8yYIT2TCct+SraNjKbgBeKeCIGCiamouraEdz80Mv4vdu8EQ6ejqWgMVZQ0Wvvrn0dGgOJ+inKY3QsgKNPvLSmFlC5fdCzbu2NUrjDeJROB/guF8u11dptVG29el+SVdr6e3uw96L5qrW3u1OuP9n1ZRNCDdJRh798ew62S9RXaQ8LJtkfc/Kx5WqCRK4S9UcdwhVufkrrS3Fw+O6n2eNjuRDF3AizMNkjFgOWjyk5agpB5sRiuI9jvsCYqSYr06wy/vmDlaWvilW4DNJEyP33HFWNzxUsjckEHzyYDT+snI73V/Dv8j9mz1BJA2VOLi8vnq2snF2ezJb3RyvE36OsuAAqDvaLJ8vfLz8BfFvxG6o5GWPpLz16gD2XG5As17MJrZKzleH72Y98uAYH9en4+OSy+OHJ90+LbaQFGo5Oi01afxpn+msZaZ2RqGH+2zGIP4U58ewRi/L/8NgTeFksZQwVoajRNpYDFWKELSIbH+cEtQDYlvE5UPyuaF6gm99kn07I1AARng4y8CWrFME1mxxdvmf4goSzzmaTgzGsU4hPmBzIylCtAlCGGGboNCPgcVgJqltoB5nJENV3rhWOCn/ruKUSczAdayYWfEfsVFLir0/HZ2NrRCIcOEIUo6wPNnXklgHBBDo5HB/x35H072K+j1MqbuuBTIPa9+dM8wl/VJtf8SNaAcviBH/KGuAvxgpNqXca1d0IfcA4gQobLnE8wlnpLO8PxuoIGwda5VkM/RYSZ5Pgvs6HEtMgIaTsYzyiPvNp5I4g3Cr9Un6Aeg6y7ZjBvSROtb0CIA36Aac9w55F8lNBvGWN2jteDoEOLm+CdWA/Qpgr+1Lq8nIgZLNV9Lsbg9fNXqto94udXvdVe721DgtaH7+xdF+3B5vd3UGBL3q4BnxTdDeKZudN8bLdWf+uaP19pwdnlaLbY23t7Z2tdguP2521rd11wJkXqyja6Q4AcL7dHqDeQVfatNraQF9Bfdst+IHiZ3O1vdUevPmOdW20Bx3WDBMXXBF3YLJtr+1uNXsFznA73X4LRKyj5k67s0Hc9NY2dGnoyB08K1qv8KPobza3ttgaq2vuohs4hqK2te7Om177xeag2OxurfNsutoCfc3VrZa2ht6tbTXb298V681tQYjB0y4qkk7ySyWzeL3Z4lO22sT/1nhxw/7AQDegTv8dutsbhNKv231AVjR77T5HZqPX3ZaecnRRCF+hHnOrZ0Uc+XyC8Al/76L3Xmex3moSPB6z1fG++vfLVTF08VhWGp9jPootXSjODVE4NQ4eFQhUOwTH9yfTE5hJfgamNX7O5FeUTPB7pIScQUSmH/w7hdb9Sqx7FVf3K6vuWVD9h6XUf15E3Zt8uk/hdE+S6X7F0v3KpOsEEpQtPvu6WKXJrTt8V2zj9WlZMr0ykG5oW8tP/OHXXxc78+kFzJmRY8XJU7U7wVagmW56RSMndLOzORT3hGO5cGgH5bKuUYV4nsOHkoxJL/RxPLjkza6uF13Gk6koFVQM0fRwfwxN+CpwL2hsCjwQFW5/2IZcmwLhjQTQNkTrsrQdhAGCQ0CtZ4TmdzgusqiGSReyNkPAd1pWg1Bh6oPoPB0Dz5GLS9QoXASZE79UKk4+4mgdjfJoBy0DmFLrkl68cVLE71+Es9oRTftOh0xjWyEpcPEujQLBAUTqc/bJcCEgA94zmQr/VhGUDljYhvxZC7De6YA7fTOpU4WbzHOJMFXNUto0KFeuC9/DdsATAJO82NukiW+lcJR7kGEw7CZE4rAGIuSrbJRAFw9bUl/gPYjnApDxPNwkmrdscwb4lI+jMBP6ZkccGS7ZeYQodYwngBXsf1KtxCDTwlBmBpQc8nT0znTpn32z3sdymwzfHSCK6gA7ORJh4OwjZVZkjf1f2tfWhwNsbIF7eeMq3aLEP6JM5zRghGj1CxZmPjvB8ZJf6Vieafp46dLvNn5/NL7WfYN4SsYh8PEfXQgjspx3BToDbCeiCYBzLqa8lUHGSVqyYbQnjgAbuJLqQctTEROHDE0ZHhHjUVOesSksH/SBjYFvjKu5N6asz8Liiz8+w3UnVYvTbFHv4Mn5X8mgyixsVDHApawEP3DEkvlGgA/dxMSMiZbTpWy090ZBTvnTDocvks8qCb0ADKOUnXL+h4wu1bK0tNQk8hiYzoH53nO2AKWjtt7YWYEL5GdjWINQ1DUrdhMfUDnEMhH4SxVOqvzgRiOhUwuqtsEuaY+NOWmrYG2KTUOwGSbeF12oMvQCl5XKXxWWLM4bAS6r09ExmE0R99HPmp1MLnPlHsuVp2tV7P+iJHhOM8D/Io6zjRGnF+hZMRhenU6mfwS1egwQHb5AlBWef1GsvyjWXxTrL4r1jYr11QT36Y9hTp+L7Ply2v8ilL4IpS9C6S8VSv8Ed10lXISRBwA=")
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-spec-0
  namespace: garage
data:
  entries.jsonl: |
    {"store":{"name":"garage","namespace":"garage","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"snapshotIntervalSeconds":21600,"s3RootDomain":"s3.example.com","webRootDomain":"web.example.com","tuning":{},"metricsToken":{"name":"garage-metrics-token","key":"metrics-token","generated":true}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{"annotations":{"service.kubernetes.io/topology-mode":"Auto"}},"adminService":{}},"exposures":[{"kind":"Ingress","className":"traefik","name":"garage-s3","api":"s3","hosts":["s3.example.com","*.s3.example.com"],"tls":{"secretName":"garage-s3-tls","clusterIssuer":"letsencrypt-dns"}},{"kind":"HTTPRoute","gateway":{"name":"public","namespace":"ingress"},"name":"garage-web","api":"web","hosts":["*.web.example.com"]}],"tasks":[{"name":"first-snapshot","call":"CreateMetadataSnapshot"}],"workers":{"resync-worker-count":2},"groups":{"storage":{"zones":["a","b","c"]}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"accessDefaults":{"graceSeconds":604800,"closesDroppedBuckets":true},"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-storage-a-0","zone":"a","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-b-0","zone":"b","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-c-0","zone":"c","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"buckets":{"name":"media"}}
    {"buckets":{"name":"site","website":{"indexDocument":"index.html"}}}
    {"keys":{"name":"media-from","secretName":"garage-key-media-from","grants":[{"bucket":"media","rights":["read"]}]}}
    {"keys":{"name":"partner","secretName":"garage-key-partner","secret":{"endpoint":"https://s3.example.com"},"grants":[{"bucket":"media","rights":["read"]}]}}
    {"keys":{"name":"standby-from","secretName":"garage-key-standby-from","grants":[{"bucket":"media","rights":["read"]}]}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: spec
    cdk8s-garage.io/store: garage
  name: garage-spec
  namespace: garage
data:
  index.json: |
    {
      "version": 1,
      "revision": "7734f74bb8fd",
      "parts": 1,
      "digest": "f3b8edf94f20",
      "program": "c1e5a1979c4e",
      "workloads": {
        "garage-storage-a-0": "cf994055417c",
        "garage-storage-b-0": "55ab18d80cf8",
        "garage-storage-c-0": "c029bd2029f4"
      },
      "templates": {
        "garage-storage-a-0": "811e2169b933",
        "garage-storage-b-0": "41a216cbe16f",
        "garage-storage-c-0": "2dfd5ffea5ef"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: 7734f74bb8fd
  name: garage-provision-7734f74bb8fd
  namespace: garage
spec:
  backoffLimit: 6
  podFailurePolicy:
    rules:
      - action: FailJob
        onExitCodes:
          containerName: provisioner
          operator: In
          values:
            - 2
      - action: Ignore
        onPodConditions:
          - status: "True"
            type: DisruptionTarget
  template:
    metadata:
      labels:
        cdk8s-garage.io/component: provisioner
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/revision: 7734f74bb8fd
    spec:
      containers:
        - command:
            - node
            - --max-semi-space-size=2
            - --max-old-space-size=96
            - /opt/provisioner/provisioner.mjs
          env:
            - name: PROVISIONER_STORE
              value: garage
            - name: PROVISIONER_NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
            - name: PROVISIONER_POD
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: PROVISIONER_NODE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: PROVISIONER_REVISION
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['cdk8s-garage.io/revision']
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: provisioner
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 50m
              memory: 64Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /opt/provisioner
              name: program
              readOnly: true
      enableServiceLinks: false
      restartPolicy: Never
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      serviceAccountName: garage-provisioner
      volumes:
        - configMap:
            name: garage-provisioner
          name: program
---
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations:
    argocd.argoproj.io/ignore-healthcheck: "true"
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: garage
    spec:
      activeDeadlineSeconds: 3600
      backoffLimit: 0
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        cdk8s-garage.io/component: member
                        cdk8s-garage.io/store: garage
                        cdk8s-garage.io/tier: storage
                    topologyKey: kubernetes.io/hostname
                  weight: 100
          containers:
            - command:
                - node
                - --max-semi-space-size=2
                - --max-old-space-size=96
                - /opt/provisioner/provisioner.mjs
              env:
                - name: PROVISIONER_STORE
                  value: garage
                - name: PROVISIONER_NAMESPACE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.namespace
                - name: PROVISIONER_POD
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.name
                - name: PROVISIONER_NODE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: spec.nodeName
                - name: PROVISIONER_REVISION
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['cdk8s-garage.io/revision']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: provisioner
              resources:
                limits:
                  memory: 256Mi
                requests:
                  cpu: 50m
                  memory: 64Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/provisioner
                  name: program
                  readOnly: true
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          serviceAccountName: garage-provisioner
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: garage-provisioner
              name: program
  schedule: "*/15 * * * *"
  successfulJobsHistoryLimit: 1
  suspend: false
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    cert-manager.io/cluster-issuer: letsencrypt-dns
    nginx.ingress.kubernetes.io/proxy-body-size: "0"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "600"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
  labels:
    cdk8s-garage.io/store: garage
  name: garage-s3
  namespace: garage
spec:
  ingressClassName: traefik
  rules:
    - host: s3.example.com
      http:
        paths:
          - backend:
              service:
                name: garage
                port:
                  name: s3
            path: /
            pathType: Prefix
    - host: "*.s3.example.com"
      http:
        paths:
          - backend:
              service:
                name: garage
                port:
                  name: s3
            path: /
            pathType: Prefix
  tls:
    - hosts:
        - s3.example.com
        - "*.s3.example.com"
      secretName: garage-s3-tls
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-web
  namespace: garage
spec:
  hostnames:
    - "*.web.example.com"
  parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: public
      namespace: ingress
  rules:
    - backendRefs:
        - group: ""
          kind: Service
          name: garage
          port: 3902
          weight: 1
      matches:
        - path:
            type: PathPrefix
            value: /
      timeouts:
        request: 0s
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  ingress:
    - from:
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: member
      ports:
        - port: rpc
          protocol: TCP
    - from:
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: provisioner
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: monitoring
      ports:
        - port: admin
          protocol: TCP
    - from:
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: provisioner
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: transfer
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: ingress
      ports:
        - port: s3
          protocol: TCP
        - port: web
          protocol: TCP
  podSelector:
    matchLabels:
      cdk8s-garage.io/component: member
      cdk8s-garage.io/store: garage
  policyTypes:
    - Ingress
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-viewer
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - garage-ledger
      - garage-requests-status
      - garage-spec
      - garage-spec-0
      - garage-status
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resources:
      - pods
      - pods/log
      - services
      - persistentvolumeclaims
      - events
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apps
    resources:
      - statefulsets
      - daemonsets
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch
    resources:
      - jobs
      - cronjobs
    verbs:
      - get
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-operator
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - garage-ledger
      - garage-requests-status
      - garage-spec
      - garage-spec-0
      - garage-status
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resources:
      - pods
      - pods/log
      - services
      - persistentvolumeclaims
      - events
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apps
    resources:
      - statefulsets
      - daemonsets
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch
    resources:
      - jobs
      - cronjobs
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - create
      - delete
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - delete
  - apiGroups:
      - ""
    resources:
      - pods/exec
      - pods/portforward
    verbs:
      - get
      - create
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/component: transfer
  name: media-transfer
  namespace: garage
data:
  transfer.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"transfer.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9+X8ct7Hnz5u/osXnxENLHF46KNqyHk1RNhNJVEQqdkLJdHOmSU48BzOHKFrR/u37rSocBTS6p4dSsnm7eZ9ncdA4CoW6UCgUlmaTIptMx73OdOnr373Lx9nJSWdc5NMie5QdnP696Ezb8tt+7RZnL8ejS/8ZBb1hQWXFeHptq50X04OrIZU+KSYdX9uXU236Nu5dTkfjcrsX+aCYVDXkj6oNyqejg7OgOpdNry+LgzNb8yKfmE58zUtbre2/6pl0RoPBaPjHQ7RodU7vZINRdzl79G12Nht2pr3REFXGxT9mvXHRWs4+/C7LpuNr/jfLxsV0Nh5Si+yf/8xaa3eyzulxaY7odfl47e3b5VaLaj7KPmTF+8vReDrZzj58zD4ut81PGZv/a4u+xjgfs04+7VxkrULGBwQX49EVD/sow6BYO9T63Uc/o8trGp2w25qO7mRn49EA1d53isvpnayLReEZUme9s6xFn7M//CEjJI3OuHb26NGjbGnEGFyiyZW+WfQsWaDORuOs1S+m2a/FdYaqZTxQ4+VlriwD39Ir1u7k/T6Diw6WCR7q6BbGEsBtw8wTqa19ByjFYNsZVohWDuMco/gt5jycDYpxftovtrNbLZo5cBJTLwMmwy7TXKla27fECgmC3YJPR197bE9He4fPCdNYjztZb/Ji1C2e4//vZNN8jIEYpJb8jWq0arceZcNZv589dtzY0lROPQESoo47ejlbgGB1Nds/AwEUWW9AFFKMMWTWG2ZDDJmBli/zae+01+9Nr2moIsOqTC+oygRVplk+zACudHTWw+SmF/k0wypkp0UxRAfDd2COoos5Znm2a3mDq84mveE5Sr/LT4v+ivRhR6SexvlwAioYZK1eu2hnSycnxQSYmPWLJR6BxudRJsAK0HMhf0pHS1jTfNYHtWFkmp8bewnzQB+WJZaY0srTbRM1O+zTOt4yjEn/tj0wjHZHQbwud/zwREvv8v4MBMMLqiloOp4RNWBlTDMMiUq/WwaB/A5zIKBOBNrJ6vWoMx2t/GNWzIrV3rBbvG//fcIkY6TJCVc44QpMlFYQtYiflub2tdQyCNlgiYF6G5YVQ6lPJTQuoQYDdfr5ZGIqEuZXZbpSTwqGxfup/Q2KQE8zjD9ucUU7iAii3qTNpeg46MZ8o57o06jXzdbsN+Ik/NdD9meDgxi07OjgycF29hqzuRz33pHWkipnvaLfnWRXREGyFESZNEEgJlvfIFowXfzXyUWRd/3sUDDNe/2gYNL7zQGu51uaaqdf5CgOJ5KBRnhpyvjhzoRWwfLFFYNoqnlMkSjk7hlU3d4MyxBbXFJvvq2uUfr4MSv6wF25Pxpnwa5CRDDKbt+OEdEFaRMiyjjozMbjYkjwewhCDNwyVcL5i8SthsPMxP9gNEVUyNCurPhSI8fNiELB8VzMWsckYEcMSTrCXfojQUEaOx6JFAN9Cwazqsa1jFt9dXx4PTgd9ds9KIEc5Po2aE+auB7pVxck1FtJtF8Tg6Xxw7hxHdsqIdYtjAGnGyFl5TgaM98b4yUlQi9X+r1Bb5oWn5cn/HGe6Iz7WFhsWuGUENtWElC1y2c0zF22IkdDQUsHdoyxsxyVt1ovZoPTYtzuTfaH0+K8GIf1oa/Ub7a19oewwKHh2CjSH7/N1mAnaAIlu5DkzBHMtb3xGDJsae/9JYw4aPRfVNNfSMueFlDmUG+ARgy7dZgH3Wx2uVSScMLEVlfRCIwWLwqJ3HIYhO+K3dGMKcORuRGCIr3EQvMgqzaaQQlVPFqbmYYmGtCnfHPixsOhaC8cfzwbbmD8fHI97MDkHd7Bgk5G/Xew09rtNnTIpBoyL+hcb8UExgLNx3QohuewZfsKQDIjtaSV+uC3EmbMqxwULdW0GJcNgK/ppSChVSmkcM5GLxGYDSYsOLW6jPDVPgXXtMhUxR4i1YGaSoCI8pxgbA16k6JtUaFaympr4vkmoHIQfR0p1BKDRtVH9SVC1HkxFBlqUaUxRNRuwG/REhL80Swt0pJIcmO6v1I76x42SA4MGKEpOsSOQM1M7XhUHT9dsk7lf5fFsAsDqb4Pj+NUF6wNmefDDoypXF52uyyRyRQtSQk1Ru05TEh5pQYxUrdGh0zy96v93in9G2sQFM3THmFrrzuqVUbLboxbaOMplTq4zMcTiNpHzrXQkpZ3shG2t2XdT4R3uPPTS24W1C2RMXXvqmIE93dU4XCK7SZ28FRB/tYVZC/q6uifutrznZ9Ovnv99Oneq5Nney++P/oBde/fzb7K1tc2eCmsTjydnZ0VY1qnYze3JcI2LIYlT1tLk/NB/0nR6euyKQQbWctBWX5OngRd1IU2hq7TRXD4dPbB1XFVW/7dqHutywEMlKsuyafA9WncXkr/QgSvizvdfJoHs2GX15IpeKsxt/eXvRdH5GlS+KCJxmAWE9pq98xOhLwsEba6wFYOBok+JbCRQDfkzRConGDnFJTLBGfToL2pHHTZH2HbHpZRtRImygXUslRakKESrkhX/wT9hStmMBwNPyQn02XeCadPI/ov8aI4J1+azxRPivEmrhSsSz7skD/MNQvssAU4WEtDNiO5KlkqNJQyO0iMfif81DKVVCempP0Pkonmb3J1LRmppOuMi04BbcHOw/JX4dndi6Lz68vRpMfIeZRm+3Jj0MCINA3ZiLAayhUwdXyj/8LO/eDEV1Ch3R9dFeNODsnqJxOWo3HyA1F1uc/+CDSwW9ffY7Dh6Bn9pGpLcPDg9+tL6GX+nQZzkL/fY9FhLd6ajwD43vrGnH6ewMt5UdWPfEQ/TsJqtKfAkFLbaWKpCVskixw3aLiK4VEuFgPVWf0q+++Tk5evX+2dnGRfrYZHB2whJoiReY/ILCx4NYIf0BdO8itTcpbDW5EEU8+KhEUlfQmL4fOtW/JnucpwJOKDKxmejAnK1klMCqzPhyeH7e/2vt9/UQUCLxpsumg5w4/lxlAP+0f7e6QiKvp7HOGeOPOn589ObEvyTpZruK/lIUXqP+vBDA5pgSSehv39oD+ERazFnMOpOsgxo46xpi/0eF7OxR3PYD2PsEPdsfqHdSy6xN5XPCnpUWvbZiUC8AA4yhrngZTTHV/aYjqBiChTTyDoIw2n68qP0Ifhrxlj1J8N6LviUg9uARPXjgdP9WgoCrG0SWcVFayChif4oI3QUQi1U4lPA3+SBijLnvpjNZLn2ronLQa9R2d1pP7Qi/7qFSMO7VzPdTPBsUxAdaq4ZhYERR4RtDmjok89OjJBExpoFB0MtnpQ5nn7cja5wJ8J4PMayB32OqRBRWE/K4bn0wuntRWcBAok/E6fVBFJyuf59IJkPjNtSeHegYWtALKtO9NZTl5HRTxqonxESJ+NNd7uMzhf49M3WR//3L5dRh3qePI8Ni2Pe2/fmtYkMNVwsmLU6Fs1n3ifPrnq8Tmm7y6uATuH1LE3/rejz2QIQYcckdejbAXZ/52Cxn+Ni6VnMT7L3RKPsXNe85mxVD2b0u/EeMH3yOpqAJMxZxsCZY1fryBiVVXSSFbfNYbLHIYlIGKfogfnObbQspxEMkQYdFhbdIsuTKjstqU5WupwDC1M9N+anh0zuEIQcjGstJ1pz5ren674fptavANAH1vM1cyess4VbX8KOyaYMFrK0NuuwDrrQ4bVgFXHS1rHCV2TIlxyx/2fxDZ1DJO2EwwNN4ahCZfU8keMVLeNCzSfdgGC5J02iiCEF5W2c5py/R71aowTHP+TvL8DuNQq+uKTnLQRHBwaJYfiBa/sWh85MVCxYa96YtKq7CkgvHjmse+K+CJ0MoVuceePsmE4S7DsULK03A6b+UAZ5XhT7ZPApm0PabNc2zaYgID04zjnqBvv62kjcgLnc94rWLxLePqKd0LZ4gkhj7crgSuk7ED2gke56Jp5ExN1K8VatwDoA5iqspR7ZnffIq6lUJe9YaDjCXP0ydoI3z7KAnHjayAciq37jXv3aLJctG6L7sZWgZnA0mx6trJ+H9EkaWdyqvu75e7v1Xd/WtV9KJeieW66cezQmw/jode3HriiDVP0cD3JggTLVqVMjMaO8BUj4f5aDIgvMGDc9+BvmiqfbQ1Koyt4zPC+wIx+f/OGa9QAgaYCEy/5fbgi9sxalJYYIc03TbyDRpDUeQdrOFIDLtXa+eVl/zqWqXK8784XmrgdnZTnEDe4GxHbFH2lbWbyKxtbXBwoGg1FezSE6KoSurDzcNJI21oWcHq+1d0Znecl6biqS/Enw1gN1D2+297S+rM0NrzssCvKFYOvIhtLdZRCaMP828s7F1VKIH0geN0a4BARpgzZ0cU7fSToTu4qkKtjU92kj11XwZY40OoMeNDxRblnpvVEOWN4XAxG7wpsAMmhRId4E5pseduRhAtIvChXNTMpfdFsb7pk1N7JLuLNRjjDOKQv/IoT4bPe+cx8Z8+PljWaVkua03FzYCSGjrG4gl5YFXyWPGZ1/decoCZgsLTqSNUtb40mTxB5uObGdpdPcGENYX21jhPNEHKMquEOsAkLhVrvVtCk7LJQZw9N7JbYeXHLto8JOw0pdRUSmdU8laopkGcKWvtnJXqMRKeNGk5JqaTlgK1RcUEfkC30r0HBByOeEBQtilCRch0d8a4gpp8S4UiouEVVECyuwswN3fQmlRWjGjJYkgb1VFVlRK0Q+2okSURkI/qWUIFBjtgrXqfEIAZCBK6POq01immGOCmRluskTVqGImTH5euG1CXbPlZvZnedrpmyVxPDsAk5HWGBiS90HE95oGj3bqlLWQS1NBOZAZ2L2fDXmGS4kKPb6A9j2yb2vQK8dFElJxqtK/Rs3t/lUT9hYX0vDVZWVZ63tBVV1dpWkHFzAnYC4T+bWslz8gm0x548ZXXBNECEYz9EVIU1y0ohbaaAULV5x6GluLZBVh1t2leiTV2VrVNpvfHhBULHKF5xfA5jBYewdsPH20ZsXI7dF7pbhA3MznicX5vtgYTsuRrR6lDX7cllv9cp6M4S3SCKTTRjS5vuyBANQtkia7mkehILIdd7qCe9DKVVpKnvPtk52hnTiqz+/OaYf705/mK1p+s8Odg9+uvLPVPL/Irq0LHoi53ne4cvd3b3yL13MZ1ebq+uXl1dta8226Px+SqqrK4/fLi16kNEoh5eHM7rY2NtbW2VD0dXg8ZyAsr3vfB1OwTnDpUNcQMsHiLABEF1SGE6NMvj7ZOdlb/lK7+9ma2t7a6t0D9P7vN/t/jHU/7xlH9sPH2K/24+4GqbD57wf5/ix/pT+gKYd/ED/+DLxhpX21jfoi+7a/zj6R5+bK6trePHkwfU5ulD/vL0yS79ePKUfzx9+uTtagwyRVj9J0NMg373gAbg72ub93mATRptY+3uWvtNdyWclcRS+KX4r/8RayFQu9X4TwV6seVwTpne5McLKCHm2hZuNJY8ngiAIpsS/0dB9fLjDeSv+gVnq//1v7yntTzWnynMoGaYL5e+VF19WdeVxCrA7K6D+luGLJpjTac4LIOHYYwLBe9xDTXRL39qo69pXUe4oze3J+wZojpxd+zS1yfSHH56tHNEItT3xxE02NXevu234IjfxWEab41Or7HZGI1pBzTIx7/SVUbcWTHYCDs5+fGH/SORoNX9JRof7f10VG4g0cd9KHmYgUFdCbP5a7nJH/LBJd+emMw6F/b6GRw7L/cA286fdsotvvGeve+hGZ7s7T5LVLr13bOdV9+Xq578+fXB0d6TyhY4chxlS6f52H0zOjLVwnyKq9aMYWpkS6urp/38otTyyVGTZkvZMUXJp1o3H5s6WcJsXaXdg+fPsUwnoLdXR/svvk/1QbdXg9rJSqVaWP4nVT2uZARNlmyTnohrotqQsZOqK2bQcTYZDQrYqcPzsEklYG+T9U42EjV91ZevDnZP9l8cprDy+KJXrnfy3cGTBFNQZbrLO/YM55tUopIaLXGrpexxyElHO6kGsMVHCiG25snhs53DHyrrZ6uucOfo6NX+d4maeVSF7bRUPWK3VN2Tw50fRTZVtcpO4nZ/2Xn2urL6o2Ttam6RRoEgCBruPjs4nNPQBk1HLV+/mDNo5ZgiQ0/+nGhJCEG7R0t/oLC+ryuGNh28rumA23vap1lWUM+qX2RXrXbZVnP88a0Xybuv9l+mOEXCCr4NJJxU1rRf1cTph+COh4709J5lXInunQ9bDYJ0g4tFg0sE6fxBRcufw/MPw8MXIAQoW/pGFRBWt8nW8UU5whtR60u7Vt6VqANP/9OA9UU7e/3e+TaOYrdUWd5BKCkVbqrCTm/cobK7qux8nL/jihuqkJxqVPZAlU17uLRBhfdU4Yz2hesP7/ui3U7R7XHhQ1+4dwQxtrGmAMRxEgO4sbauCgXAjTUFy54BEIa6KuRxYWH7on3XoYJv33aoANx3HSo07JsO1YRfmAlvrKmJHNhR1hXYB2aUdQX2gR1lXYF9MMHlfwSdbKwreA7sOOtqNgcCz7oC8eiHg1ewNTc21CivHTgKta8tOAru1w4cNcPXMsiGgvCvtsMNNb/cFSrU5maUDTWVvGBK3NhUPeZ25A01l1wIbGNDgYi7QIKHDQVibkBU0+sYAtvYVCAWFsRNhcTCgLipRi4sOJsKjTBIUHJXQV3IuJtqwj03hIKvZ4dQAPbcEAo1PdOhmjD2tjLhu2oiIzvKXTWRkRnlrprIyI5yV01kZAnsroJn5MZRsxkJPHcViJPfZPU21MjTi9F4iLJ7auSZBfGeQtjMgHhPzWXmQFSznsnA9xTU165DNfK1qadgpjwyECz3VW/YwKHkgYJueDqBoF2/r2DrIaSTJNJ9BVsHrgUqUmBc4q4IQuDW7yso5A4vFaohrqVEQXY6fgedTYUan1AHVKTIRcTlfb044+4ZzUCB288h96lMgYtdLZUoaCcXhIsHCtZB3iEQHii4uoIeBdQlAtsGBP4DBdZkdrmOoi3VEkUwsdcfKFBRtElFmmeNltlS4A96nTGBv6XAh/M4pyIF/6DX7fKktjS6je7Y0oQ+7uKYb31LTWJsMLSl5nCGawzrd6lQgcyFNI8tBTQVblLNh5pGcNl3QuA8VGBPe/CpktDUKO296wk3qcEPRAVvajEwEmG4qVn+sJPDckehJv+JK1SY+CuTyqZeurPhCKRyVytHYboHWscYZn+g5dtO//IC+H+oNcx3uGtGRQrT3+eDAZep6T4p+lJPAbJ3Oen1CeKHWpv8zXSolbyUKAQcXUgtrXP2R1KkEP8nuO25TE3iWT447XKhmsXzGRWoObzgAjWBn3pUoPUtEyhBrxXNS66mYH91AQp7qBXUYe+c0aP1zlFO42lcv3bI0aro5QX1rxXRrpQoSF9OuCQAtTjnEbVGNGuphfmpIFUL83OzlppKu2YttXIoHLhaSP8mHWoBb0o0d5i11LTck7XUlPyrWUutQvp2LbV4HxAq76k5DLlATeA9Ieie5jG3lvcU9JdUTSuAMa+lFv+w4Ac5uOmhVgBcSGVaAfICa+k/cxjTGuCSl1OL/46UKPDRkEoC+GWBtUpjtE6uIfMeahlNw0KzP9QS+bL3DiVaqhZD0n5bgYlfDEyZApc8MFwa2N+/XQ3/zmWq9W9XUqQa98cADkVaIvelSAE87LIpshWYygNXqIDuT1ico1D36Aq1ojq1hQoL/a4p1EJl7ArV6KeuUI3ezc+Rw4ZL1bSf+FLNaNjVcZkC9KLo93uMSm32IgBuQKpsKzArkQSMIuNRqAB46QoV3fUnouNQqs0dV6pZc0SX8bhQTQBabsLja0YoZqSatzY1PfcG+Tm1vqvJ+aroFWOa1F1tc2BrS13e1VoJ1wdJ32zd1WSY94szJuGte5q+cOOfUHpP7zVntkxNfmzLFJhdW6agvLBlmu1M4/tadPdxtkxlWrrMbJmir7EtU+TVtWWqvwtTpnGLGEkcEKP0gWYfWD6wKlCmRi7eI7SQC9XQxeByCosOhXqLgBg+yIetB5qHekitwGUKi7APTaFC4xDiBiVaSo1HsHBRpsbAZQ0q0nyCyLMZ7B4Uai4dXeUCttabWP0eTJCtBwHxIwCUyxQwPcoBxYV6H0i7QBTpPSTZ4FsPgu0P4fqB3vx0cu5f68DOTIr0notMfBQpcNkrC9tv64EmhUmPUaC5AtGADJo2sEkq8yCa/pnztrRzgi55QC6jUJO+VFMjMNNtabk6mZ1SkUYQbG4uUrWGtpqewOyUe9P2J5pKmVrrEZn/VKgVNEiHzVyUalIR/t/SqmnCFvvWw2BiuFlGVB/otbEr1Ex4hjwGtJQP9W5n7EsDSUHox3GrKkN2TikLiPI3VrIaZZcQSJgO9KJez/7sVAoVNSCdHCexRamCs9vLB1y4uVaV+Iju7obX0ssh0pwENgzSoVgP3YpzvIZR6RPOnCEBhqhOB6mS4AxHCRSVAr9Jm1Kd7UL27VL4E65Ib0sC3bLPkvunMV3iBnUDx97o4+Sr7nhTg+wKj9VffHnPRRm5uGEzM65UOugO738X77D3NlF5ajR7TZA/c4hSWCLRk5Xnvggnpww8+bjounDZUwQOlG8r0w0r3F6koAIMQv/ijiadBq+2Hm///M83k2UbnPpm8tUj/H/r+MslJD8+/hn/3F5+s76qL1XbMHXu9rH8S/dC5lzIGCLNbN5HrioLLCXr8VGx8c2MdGyvvYZREXRs72aZtgiXdBlCWssIdL/s06H86vHPiKhYW3n4dvUc4frlW/l+GU1H5vCcgpQpL5+dASVmDhegnEXTtuH0nCkMxJ0qTNseZIyaHiIgoog4BwIl1rWV0/cIgzsj0RUmBwaxKO7grN+PbnWaTvyMXUVKJ8xZmktfgntBpYUMGlgAKlcLEfc9sEzxk6SmMsmWHG84dkxFQN+K0pEQqkopchh/FL5Mc6FwXIqckkt/CA1LYqPq4nO8ZljcFD/zKMzU4ZqWmoOvHcsYao3BT1BrCLFM/SnyoVLa6tKl2/DOxRLOtUyHjGYfzE/RkiX4bqO4O0KWD8ooLaLDLa4EZoYdxMCDlV1yn5bPK55lqWuqKWkcXjemjHGUcDNNDC5RiMlpsFx77TqU9VHPNffP4x7LmsEBQBoSf+I6mLsUThlP/FVpB2lFxhM3kVJiEsllVtdRAhh/Y6I0Lwcnw0e/YuxSqhZQGq7q0lczNS7RccO2phN5YXUny99MbrMUz/SVNCvOVIbbMlGEeRHCAOOm1+xrUskgBOo2R689472qJmpOJQOOeDPc5Swy4VeTWUa+w+iJvibTzdgLJ5JANrhFF2dh8gkGE2lqkvfwDDZNvUqEnoHe+wKA6xJm9gSbbY2ZCO+2RjXA4W+IXj/RcmPJpxs0qdHu3RTzBTkMTKYrEq/llFhaDinh6RH6emgSalFgMTxr55pIg3E4RRVpEpOkSlmD5Y8qdK6qHkW+xfQY5gF5jTy0Js1wfKGzERvMy1nnUomFRkWZ5MLBfdIGjj53NUP97H+HV2QbkmpqsRKkqq5G2SR/rOzVIxu3bAdNUgz6ZM8m0fMp8pLTNCm1s4cpvRYhuVDd2vUts0alegRASBxXxQqRZbSsk7yR+ak41JQcl7L4Ic95uOlDDexwaOenM9u5hvTD3p5YyXAL3Sd7C/sJE83Jrw8c0L4dQ4X7EDbhmHnFZaG8aehFcqYZ0PGjLk+ZT9HmboHo7EvJBChhkk8asdp8+AfNsUX/UfOKd36UuoaquOsuS9uatqjKP5Bfx6wiZbNZo2sqSxicmvGWjprTxRPcCyo1vhzj9jMl5LW94F5LWAN3sTgvkKuwHmWrc7CTIGNzmvcGvACRQe1GM1/1zRY7TjorjZEKH0wXSObD1aszgeFCtctOh/dGYF8IpkuvRdAUPNQnJ3x95uQkgjx9V5woypOkHSK+VoQBb34Vuvzdpg+Qb1W3pBOPUATAHgt5lB4QqRQx0rSxiEml5PMZfhXH+8I5QieUo3PemRLVk4AhWrJaKN3HSAk0mA8nRCwl/6reUDYQX8zrdLVOBEcZiMR9yZDFh0AX/R3XcCw+BOrxZ3w50fZQxdYmEZ30YrfS2qzROCH1G1zKKuc0qNrFVu5keTfL170MqIMZvC54aeGUwmNINZP9Hd5MY+NcspOF5rkCNhokTnDg74OGcweC5sxeXz77jPOnq21zMBBce/tsOIhnkFTscSqJz2VFKEvPaHgg2ev4VM4MZwqEAbCq0by8F9LDMS88idEE5prl3kuYG5wE0+FAM3hilDDDQ6D2FBbjppXd1euQz9l9hQml8qFHCxfahGqgsr6Nq8WUHKjKCsuvoVwvKUqTxdlPalL0z3axlUr4yBuI/Fo2qtAJxl4Oc3+AYOtVAdWoUwX0fTYmi9QQv+uF+TJUdZYdzZC0+zbtSwlKK6VdhazDvlekmrs+bISeyLA/Hh68YDMEufzPrks4CTqLb9C7GSYRpNn28wkvJbhEaRgRxLpCPsQo0yd6pkb5LO+yLPgq9ywqi39CWlrsXpa1DrBF7/IxOVz6u0xlLiv/1thMpeqs3IdVZ+00l6HfJVsjh2cIjr04TVusd8G+x361j+zhs971JHZeejNXssIqtloJCktvucqsKPWEVLV1Rgeu+I9fkir29Lma4+XmOZQ0dWkPY6kiLmVQ40IAGhJCCIqyMYkD5C97JmOMqVsJyXFTS2kx+cGfQrFREhyIszCCI7Wmoe1QrUONLyDqe66WDBvMsS1SroxEjnaQT29y6BWXJPf3vxMZ+N2LAqG3MFZzyAkM7SgPJCgjWQtLpFesaBElPE24qzk5MunMLo9gEyOnHXLB4Gx1qZKEozR4oEHLeT5GJDNQTbW+KqXyXga1rTfzKOnznQA03nxXWBjR1ty9wRCinSVMcMwussQk842Zrvwkg1yvC2gwtSsoNyQP9zzSFfMnTrlbdmCm3UY33Kk34puK88AGblhrilQd3fr1/7HojeHcpzA76Z4FuybmxOEenVl9s/ptIO/nI7+Zb8IkdC4RWbwgLL3nUZBQo4Crd5+2E2xPw1nMW/im9FmebUh8/9rk1sauj8xGa9zEzvG0gz4SAHXeN99HM+d+CKYQ9ci3rhg5lHemVfTUAFu68pZgxVmbO89yxB7SevDEpQbVPKuK5yzLOyjpKzLSp4E9x+nQqJqPBzFTqNmtLAJ4UiKWXgGoyntMjzNGyYEr4OC4DAMGqW0AEnp2UlvDCgnSiCU/RbCUmblEYy68sJZVzOpPNpDc4dssov+qQ6ZQ+eNV8jROUhzIVJKqXan1qY+3+q3Vqiz+7pW32hX7vLvPkheCE0bKlpRYodqXdtONKG+9vCPhMtpc1SEn2KqqralsRYeNN50xh5kE3MlXs0KLtpo0QosiaXwsbGbMY7GSGcLV5fmyqtdvJEVV6dWykO2k7NkuJ0ulP0MjMayME61SASJ/owlrYnPxvtJ5pCrCKIBS5XlmSlT/2e5C3aN6MkTHYs3WCidmkNRBvM/OFOkrxYr+r8j8KddE3kI5OCgZStGA7QknD4zf3gGm7UribWvTOR4tul+uJyuCP3wW0qhaUk+l4VhvCId+PKkGjrBaik9jMFwA2c9rt1eDKGBBc2/yIn+BpBYIU6OQIx422uiQdDPdShU+QDd/fputr6/fxf9zlEhvgqBUCubiHhso4/0hR7PiTh3iK2EbWI4KDQObwPgPYcgkgwRl+3XdabgOrYesfDnC5RGGriZjmZ5E4rkKWkPg5KHFASe+dBjhX5sOP3iBYYMP/Qlvj7J79zYe3lMf7+HaDD8FYb7fv3dvUzem3/fVd4PtSuBPCzzOypnZDjkzm0N1kC6NTTnhqG/i8IOSIHWZwipMmvEU2jzxVp19XC6Z4xikEuSPa0ArL0bDFZ8oDTOFEi2QkXaMQ7wGOz5Yq4vYZJVn/EYicapfpOyO1YZ7fz2W6eSPrU4i7JpJFTOIvo9QouzwMfYSnDojcQRj1VOuLmsvB1mlgrr813naRWyDpEaREK4Gsde7+ZDiqCW3d35G4kE2INkOp+rBnbLMvDlo87a2fWKmZNC0zupM9M/pfJJAqqjJyoTOEjTne7Mhc2GP5rtZWp/bumo7yf790FKIow+F0syDzOUHSu1Oj5zsISgMRkDAOB9IPoAVMwxzbSBF5mzPakKI2Vnt4K/yfVgBcvt22RXuk2aWDWcdfxy3VRNMvGxZc1ofNou7rTq4rlkj/+pgIIri6fBDfCYgNn71ruLlVxU3mwoAsKibIQ/q0wT6OLoKt07jw/ny+X6Nsim9J5jsUk9OJ8r8F43DOTUTGGkYBp3AlDywBRVIPNujPWT5lRDDjB3OIi9Ov2/4uMb8+ENyDZrwariq2mNdHa/fnM2aslsztmvKfnPYsBk7VhFsuqxcknL2iPTGhVw59sLjRbTsWBRa9bmhMIHFxQSWorrExlrTovFcppagodn2CcbbnGVJGXUEvPK7mnmqF60Vc6XpKmkIUqS+vK8xmk0nSNqTQQnz1QO6lRTZgVVLrBakigHTJqLJ8ZgYo5pik/Q0H8r4d61wM9ke6+iuGeEEmSAbr3/5wKI0wRtMx+ajrJ7VasNZuQyanzAjYt3bqYVrdp6yIAZ8hubq2d9quqY2O3MN7OdynzT5Gq/audVu3Ep15Y6mey2AVPYC4iuxXCnXYpnSPAifi0yaHKulBn7ccGCXfrh6YDIl93H9JnKo2mKTTb8SqDIUVec0dBkV5yMQGGVgoutcof7AUT12ubEOSUtX2YjSzanSa/QrlRoqpebJTqLLRvzMCGDrLrf/Di9Pi+5Kptm1mcJfgNvj45zFpZ1LtF5nnloOBVRCXCsrTclaMn7XPBA+GtCDLBVPcTeSEc33DXpS3VGHH6NT1o8t4tg+bGGDy38GgmbTVmnbqydlh+Mlv6VdjBrhny444/r2HOObjF9fNW/LyDsIKQiSgjM82a61sJobWAwKp7nkWN2bG1mV0TryEHfdy/CedAmYG5Pk/Afwm6+Qe9lnwTWqpMt66WrpUq2mWeC5S1m33yvH+rGvbX+IdH64GDTuAcj+Ncco0lm9hULlQNAutspYvzopa/v8BGFTVrTfJkVhOkoFPev5qHAVK14+meDmKAdtI9kHXBY05Uxq/WoQ/pEyjRITSdrqc63i2tY30n32rYBKc9dN7LMZvYSiBHFV+dnq5lw7R/vESbUlnybfZtRUQeaGzRR5m5Ia6vasGZ7nN6QKpUsTlKeme9x4z12rwxvzUV3PVXw0l5M+ab8ePWVTQXJ1CF2QMdK0voB6utH06L2daqp/W0v19dTUHO6SrmjqCvmX+tCaC/8b4kG9VrSgkvgkPr8pmfz7OGHBDUIzJVE7TfuWUzUnLLiTu6l7zu7zPnnhonenPuvE6ujVb1TrU0WZenM8GLZWUmOk4+ukhVKq1SNVW8B12+1F1hDYbeqjqHAB3HTRq+w0PtJKGzPJvebzvI84jgGF4xrM1lgnwcw/ferlnV8Db8QnC5b5pvXn8yvJq22JwNL6Q8vEkWVaUzc9o7zJCWWz88lmp5NNziabnUzWnks2OZWcf/5Ytf0QH8bCR5GNza3I51KlYhamv/k64iZwnZSyG8wXnBaBGLCx7Ei5n26MAzxvuOgWMFBXcRrHecrKvHEetr+x546diXNdd9Wutht4RxoRiF7XTyGKfydV+Jcsqwli4bOjequw0eldff/0mubCGA7OrT7Z8Iye9kxgz/nDg5MxKJ8Gk688wvj0g72bmuzBLD4j+uZK5bQ8kmzNFii8Ff1E2D0llMJsJJoOUl5oSgBcrk3TLgusMpM2TYscQZ4QZEnZZ+L46MI7Go9nfDZConVud596fLvwednn9Kw1j4tp4B5bkIdiwkf1T2Ye9NFUxs+ReguHctAjrwlm0zESBOW8EAl3y3ARv02U+7LWNZtme3pjIsjZkzIjGoZd1MV7yNvIC9Hj/PsEC99CwcsJdAGS1iRl6qQjC8uTkreBP7PjOHpFelH5XUq9lEjF4pPi1qx3k7CSaiylFMDS09H4Kh93V/i1S1oEAtZc0eWU6mejPp6rgbPg9Dr7tnwO2ehAOb0oCy2BeZY7yc2f0cRotIBV63KD4Kd6HvyUuK7gemeN9K1LDFm/npyx79Min6wY8Mla0/x/A1KR59mrWfVRwxXSj43flH6Sc3fZdjJcSrhAyIfkM6rb5827yFtuGaVHLVdYgLRvtJFJvn/fkM6b6GZF5gup5/8r5Kiekv+3Eeani8fPT8+L5WsMbtAuLr4WTOe4SFLHILXjUlk5xpf+K+Vz1Rbkc9qHjTVIcx2yoG6oNSk/iSH/jbagZrt/nTnS7JR6XrhRUlZUnE/XXzPRuThmQzyciUA1x8LMfcmEtqnHIaSxWtJKMVF9mFcxs9cv5p29h+Li0/w6CaRWH9DVnpLf6GZMMLzckDn58428Chopza7JNA88nmOA1B/4z5k03xwoLXbzNZP2N2Tixruc/wf3GBXJAugQ0+cKmF4Vhc3PT0nt52vx/483K6H8SrrYexMRuHB7VpDkZxMjr/+niZHPxV2fwOYLnU/aK0+1ZynJfIwLyahq/AZ8DzdPY9NwXtbFBvkUk4Zk8xt9c0MCapkXSOVcevB0qWR0ycsVycCBBjdOqy/JNXHQVxwBNXQN/ovc281WfYEMmjUyvu6y3wL3Phe5Nb3ARZ16OrqpFesEQo2P5EYCpt7j8Cl7lYUPMT+Hc7vmAIHfXq5dioUwqO6dh5hL6W1rfTeu+ToVICZpcCB/pyVs0+fT2dmZfmJxgYwmTeYl/1Mw1Bwz4uCYgSEetfc3E7yayFWzKA7TUDXYzoZAKtPkM8FZWsG5cFZvTj8Z0hpm/DrJjC4lFd7R1TkXo/yMqSN/nNRNXtBDYb1O2NYliCvnGqw/XxefggKnh9d8KQlHPBDKVlcpAxVi8YajK8oYxeWIUUWLU4Q3ZjnEAF48m4yy3hR/ccRyWv7amZuEMBVp7hgOk06U/RTyVj292eTfq+8hTGuGh/JlRqbjOa41lzUwpeTKKqJGNlh0qmeZqWtO9ko6GIkcv40T1wuIXKXKfFNZ7OsTwqRvN+JokV+qpDdAzSIRPJL4foKHmt8HH1IXHJOHi+lzYE1O0q1k8i+n7JeZJ7L2/+tmrlP+BzPnD58489SsadFT7afj6zm2umSwC8g4bX7jvUG8ZDevOw3USgVQN7Gxj0VevqWZamDrOOlzMlyNFW+N70gkmmvNj83Sc2zMtvnR6DjXCqXPdsYVRF6Y3quc6wm0p0TmvNQV5STwNQOkNk81ASlhEutUMrjU7co667yWYBYgl2ZmJ57wzJFbEu/Hxi+6RU/7ale6aEGGIUynLlZgk4R55bTn46JT9N5BfLmw9zivuV5VV1uJWlnF3Yui6r4BcsF3fv2Oaz3jvmvzPtY/vcz7uVTKWT2k79bn/y6nY5fY/qfUCZiDOiIrTnVtSuOU52d4sYCMN3D+RZt/lGpowCgxYRoIqfx856eTw/2/7aHe+v3NrbvlB5IoWczrYW9KZH2ceAHqond+cTgDuZyX6FEecrqq+cpP+qLjlUhcc0ubBzwfn8M0Qzb5EnG4NUnlXNWphSOuCtmkMq8r/c/clbl9W0DFo1sVQ1lcWbTDnDwtxi0H/DF3ED5VqHwET3vAMTbGnqKQGAIW6C9I4PzLneyX2/t4EhdVrvEDBPDLivtdYnkLg8njjE4otiqXENoMa0lVuF52SRUrOwiyPy/aDdOmng+/KJFimFD6vMqH54V5WdzpDzeIiB7fTaPdiceIZFy+l3Y+GDqXV5BqhqjSDH4c2B+c2bksywNuoceSFLaBbn4PiZJIJ5pqTiKHn2v4e7TbuEsN729uJG41RTMLQKBXpH23jdApjEC5oGjHZbgUBOKHsW9YOemSwrfhOAj+sihsI1lJ/xoJuvt92Cq231QUYzxm4lpXOIfwVzLXcikCXT22HL5+XfEWRPREtkh1KNFAMieCQUxwR1AttvvnPY1d8zh26SGIFCGntBspEf27Ikv9ss95LKUoMTmU8TbMaDylV0xoB4yH5xhDXXqrz35C9hvSBHjSHraqKeP+Pv6OwP4dy59ucTIYdWf9YrKaX03urvbHs/bfJ78TCf6PWW9cnKAI3Zyc0GXS0fCPhy2a31JV06WWHetOJp/dSxFLMyBHDEmjE0yFtmmideuk95vyhNlU8jCkno1nu3gKpJAa0o8hLpfLO6zjeuFs3J0cDlOxDelrhjfTLJL5+yC/xKfVr7L/Pjl5+frV3slJ9tVq9KYvZ8EOWvXx0IbJq/ZkNDvtXz/rDX8tuvT+hl1EWUILmnpl/LwIrAo8fOJB5mcvxJax0B2jgjMb5ASIvtvc3AZV70YQ8+HMgP4uV3agW7SShACvBMhMAIrIrwhQfvv+BtDeKmcSt0DI8/GO7mOWYu0eLOSyjHU5ng2DJ0RSNc2Eo9TSBuR48TjuzE3SVw+mRu0CqzIY0W9sLFvXr4Tf5lSvAjXWy8D9hDRO1NgejN7hrSloAXrAwY9V3TFjMG3fxgvLAwTvG9UtbbfoF1CxDm+81JouIqz5i8BG7EXsXeawcPr8xoF5xEC/8ieg54lvMk7cr8KNQmY17t17AAoAIQ9LeQEk44J6DemgoosIoeVZlklQzzP4ytjHG0f0om34BiJ/wbNjLMnUlxITNusihDJRx3VRhr5qcgFB1KwXaLOakhVqAlTpRXB1EvSsV8/WK72PYjg67Hs+4NLtzWhsDoEwzqM1tWwrS1EllumjI4xSTzFkHr0VgEWkyd1XwcWjVsEVE1HY01zZEQr4UIagGJ3ivwHLlvSTUT0lTuDyEisRSHXWF/0nNr+orJH9ZRp7A6za7uJ3mqVfW9l/mI1pjmb41hJ+Wq+ivE9djK9lg6FrqWJduzO+vpzSQ4+uopToOmJfKmvTKhXpAC/twuUGhc3qCjWpxnqxaSq5hb0Y5B1ZTAHjDvyicpe1ZEYKDMaY+4HaLU0u8o1797GFIOurPbukm7HIE2H2GbPp2dbScrvbO6dElq5frTs8HLiK5Vo2BIGaWBA+bXTJRfzqrLP5cOt+C2vHF3qLruxCSmDEFfz7V8e3vmwtf/V2FQA4SRS8ZmI9Qb9n/wEfG9J+ho8Og6fA8OP1JTZu4RNvdudUB/9TMA6hoQR2OEv59frV/u5ocDlCOuYpNwoGIFr6YW/nyd6rw5Ojg5P9718cvCIfne14KZ/h2sO495tkuAw3gkvYIw4lu2v85f1KPvhtuELpWYqVXjf+DM4br+TnlKYn+iKPe8alkCT0UE/RXcF3sMMkrjAmZ44pTMq3V+AjkMkh9TLeaBFb4Sc2/Z6RImUiG0pT0TzTbBjZlxKltNmJa7t0K8k+S7wpRFEcwsf42vYlZuuU8xNErQ8f75TqwNfx4ePynexiNJni9I03gsZ0B/7e4WE4fi3NqN1z9kjTa5JiT+LA5gc0tHC1qReO7kEbXUa/zYhtaqB/0/dwQ+dnbv4KvipskudI/UKnXMMcCez6T572g5l5lKm5Okwcr0UP7SskqKamIGgpz3OCBFcK6NuVddeFU9QOBFrzYoCjJix5BNzSBESoW+IdIhlzUIBjurQQtoQSEvhH7aN66OrlweFR2FewHnRaHyyIkjZBRUVlNWttF4oELNFHtDW01Un96Zf4g5HorGybBJyunTzEKEEkTzb5wjJiXNVHtXQZrHxvQkIWgg73or5HlISxYIOVJGlIxkJvyhEQ8TpQle/3/ULIG2XvIcJ+kFGPRvvnQ3orzuM5+Zl82Au6SaJ+JPSiehzzfZGBZFFCKaj3cVZcaAs7JDaSZ1yNpJAlJlxjk7at1dbxz2/abz+s37m/+XH5Tbv1eNuUrJmS5cf5IP8N19SuJm8oBVsL/x0uP/5iNRSZWtjJeBjn+O2yfQrzTmZtHCGxgLOFZSdLJZbnD/logoh9zzxqKPc3ZMY7YFmp5MQgYP/NIAYpEEzy2bNV2Dgleko7SeSyy1r+ETf88022gX+QFa30xOnqz5PNlVVJJu6H6r0tHb1HcOi6Brkesw2m1fBZ7Wjj57oMdn6VhNmbHELl9otXVrQn9q6EhGOCDUbhpHu69BbBSzg6ODgLxDkihoBKpyCtrmA/sVsQ5wrTB+um6HgJkZizLjzU7FRf6k/ov2NcCi3u8di9fMD/wNoaI0aL/ssgTSe1IDVDhJfY1Rt4p/+MTNSoQ9XHYFc4vZfaJLkVErA1mJ12R1B0rm0gOEnVUWNRhehBV4mQ5Hsi5cDgIOas7TifGN/Q0LwZw+ij17DN9/SsZZ9J9tdLnFN7nrU7RWmoLReYU1VG2R3ZxWm+dzYIoPszfSxt2iVUh0Zvc2t0a/9Nf2erLvFYprKWgFtYhaPh0ejXYqiVMPdwvPTTys7gt5XDooN3uOFM5WpLxKC1HSXGDJd5UyIDg0H2jL39thIMVwPjb92/u6bOxWicoC5SGxVhV2IUonjaY42fqO77IyFZBYbUtTjA2QEVHKFTbeAELXb659jZTC8G3Gxp58fDuys/PN/ZXTn8YYd2nBXNvOmaRnneodicPxXX+4g2oQttltl8pfLLneHC8lbHqHs/iOyATLHaMSaPAizhdkcvcBEGO+Oza9OS1zhlNJU1izZgtRl6vLQLGYi5rBxRYvi34TeKBaJvnDQ+WGxnRZY6IOWMo9geHosAua6+X7m6ulqhhK4r2GCZh4S+5vAuHLY8ws5/ZSvQRM2glbicKnjlZHcuxK6TR5lE+7RPr6eFCfkJTP4YwFruDGGq4PCgDu+xV5BJUepMpU4F9J8qMuYJjWggi6xDcd4kIbd4Nw6eeshLHcJ+IfeQFu2y8myVQu1eFHjlPZ5A1KsRGn5nYWEjiRRDFIuqxfrSkERyrDTZRrLMW1rmHMlujna0y8bXj2oFjp2kb7hSMfObyZWWmMgWr/bcOaTW5qF1HSxic1Wr5WUO60PhjDrhoho5GYyaRJ7tjXAl0jOOPIh6uQRs7oQH0iuHqavNEmtcqjbNbCFFA/Mwbyk0fq3bmz2pid+hlzDdaS9tHi1G6Ifee3O9xNbTNbQexhTP0J9wfO4fHlgdqFyr229W3v7zTftN98PmR3KwBjlSHJ2UtFY8RvDbbGzW7iD0r+osKmiw0Hqk10J3GzCvybVM0GyFx86VA3nSqx3r2OGpZMdk3mB5lLBFFjJYfAjQUmCk+I4jIyVqwCwZVjZcauq9NW/uYfEbIsj1Ub0tMpSt1wOQ4SIUDk4wbYo3TWhB/JruWNQIeyDJnd41aW1oAEe3v1L/+Ee2XfjjUGrgL+X1DN2jEnIA2FoWqEA+3tItNV/zWKSK+LCGVj65wsnJKN4ysNqOzAy0X1nVNdNxle08g42tqh9OWto4lCzRcduJkUWa3UvIgd3nkBOisoqtZShV0cLIxHw0IlqiBdOWwlxqU21vypBLninKIiL6VseC3v7p5MMRwmRVJTOpiKsos31Db0PY42fT9nJHb3qBbhMbZPpiNuFV22e9fU/rMa4m/ZMdCJfsALG9v7GDIHZv8D05dhyRaxhRh4k6zsy1vvNgayXHhNTO9nFISSeLyf6wrjOcHlIUAq5EHgxx46iyFlm0dAxaf0ZhjPD5ZpTtjnDz+sUhjvv2nqy83Pnrs4OdJ7EzslrhpvurdmaqWvOs+rL1HO8SuMoClr8+jWDSiO0icNisU3QZV/5YDufdE1Mfg1ANf8lidPp3ORAvbZhvcakRAaimjX78PC4f41IDslpv8bOzwLU8Pyv2LcWCkdvO/4LzLSAc/Y18tNvqtx48BRJOHHG86H8TMsxWm5HxsodrMPFtDI0ejTnYNnB3wsSB2bsHMe2xlUZUOF3dk8w69l2XAZMgc4pHgdHCNkUZu4l+5wYml9pQbJ45TFd9V084CJpZBP4wnDIRR61CoCPXkci7xCAi+JE5J8UPVhKzGAwzL0mgkRKdy0pum7+86f5m9cPGHbHZ0Y2HrdxkAifPtEW1Smwl0v+S4C4TTCjGKWs51RPx10amkwjh1FcYiBlJtlthh/Q4KnfIqCj3R028igAuZHQj8oMYC/6kUHOb0QJ7NlpbAZFooEy3goSKxVeXx/QdJbAznZLJggeroJaaZIRbbb86YvSb32HDhFKrJYXfbzyN6SCyy7xpFIhwcw5LQvz7vSNlJJkhfIGl+NhWsjaL230QZ8HmiepVblGsnrqx1XTW6+PuqfWzVu5H5lkwVafB1UfFpTb2oLryEDs4fha4HU4iLWjgooPey0qxbtcWxdjfP0NybRPY5Aw2lqVOk3yE4ORRfY9gnlA726im1IyhSlEb5MwGQSmESX02ccLsgUxhwldVsLFsd5DlMMQSgOXETd9kp/TPY/gXoH3d9UIXx9XU0K6lGm9pR0tlzO2A8NLupqhhuJiVqDeoIUbieA8pWH/rI9kQxzbuDbQf583EiTyF0UV5KeDS/0yslGaHvCSND3ODbV3DrWTkwYjlKO/DI1lnNtp+NxpsuCNJ52T2PPjLUVzV0q4YUhCwubKOC+guENlMz6NXOaIojcC7NnbOJzu7u3uHhyd/2vvryf4T4vXyBz+7yNHheznc2321d6Ta6J7Mx6gnfwqiuzk83D9A4smDP+29sKvf8DTbHlJXY0p7jwOPMunE1SBCbPX457WVhzsrf8tXfvv6zurj7f/+w6PbX7xZOWnf+t9fIUL1v37/1kSEUAeBNW1GcdGhRsPTX1I3VtsuvHmf7s2x2WKDGejlFb9h14HebruFRhTkoCEIzsnFo2JiKLlz8djaxrj/qQ0hA72qCGeqqZv2zXsPQvC6EFubIUiLLaj37zdb0cX8HIH7z+xbE2afOmHH1tjdBzBnPe5LxHIMFkQ6P2ITBg3rNZF/cHJsNsKhcOC4+gA7mEuILVUxPjOqD8BV9xqbBO5y7+4+YXiXczLurELpDyc4qV2lwJT2VC4SSJjOCV8YOJvc08H4VLZ9xsld45ojGzfiK46SFQnHm6W6VEq1S5BRoqfZ5SoenOoNUhBKYHy5Q39vQLUAkQ56kGCl2nTAMZ6s2u8akk6/R9kDVjm39cSCQHlWxLcOyJBxBAZUMUTCH743z8vF73jRO1aUxmM8wn3gAUUy4yVWpzonM4S5t3754oP5/rGdffFBqnz8xaya8Rryd1EX9Jf6JvV5RvSHWWSZNvxwf+U7mCGQFniCYvUrHFeByfIB0q4+RxQVjsLxtP0ky88oXQyyLyDQEIGjVz2YipR/4JJ6skn/8wwzmJCX++oCuhcBggAKN/eATvr81Wo9Iu5EYz7KbFKFEEUx/tT04w6C3wEyXg/zd5g43cwuYcQg6gPVzSfXw44PkEeOtmJwOW0hfY5LbeJzK1mL9yoHjqQKD4pDFM7Ux1RjJ0NCiQuQdgNJW4YdCqQ3i+GkGFewE6R8DK4AMynzh0jbVQyX90fnEYdcnvR7cE7ydaDpaO/wOYsJujZjvvCZZGWf/VHnV0fxh/SkxdE+/vP8kJKVFEhVQuU/vjrAu5vIQbn7J/lyL/squ09fHQq5oye9SX4+LrCA5n7pDu1/zEIJhuTpO9gqZi05xUp+OilXJ3QQNm3drwDPJrYcITCJy80yRD7g/GS40W3aI4gUfXCUFnYs4EgeGiGMSL9s66xm99eWP2YDpPOBAfELNjVV9bgfVO3m15NfaFQDxi/EG3SJ7MuJ4ISS1n3xQaD5iL/ieSKDA8GzlFNZNjrjKMXT4gJmxtJH5jT0wifyX9JA1eRBYeNuJcvic470BK0OLg/OKPBYDtAffetPtbmk8uh6ZVtOrmXn48TxZCTdcc/cH//lG/7cauN/y/gv//+R/WMVvXyxvvLFxsoXm0df3N3+4t627ZQAiXslCI0JxWOaT6YFZQkniiXaG+TjX4vxtm6M5eUfH3GiMSx+IaOI1ZCthAeBu1FFUVNffOh1P3L9QT7snUEtowme1sJOytaXXx+xr5IKuIg3Gvbb579xs3GBBR9P8n5lO1eD60/ys+Ipf6lsQFV+saLw4PUrmjewjJiCrY9H+O/9j39bRmj6m1UsF9XlP1o08X+6sZZRZAF+IxC/AchUkSeOWPY3V7eXv1hVvM/IpxS/nKFY8/kx3bxjNCKt1GjchelCnZDTn+CDd6bomEaPHxtfuw2mpXZ8ssNrbtfscfaBs5q5jn8Fo2yb7qkTHoD+WOJHdiGmt51s+MiYoYQp/HjPd389Ytq4++Ch4IxTqex9z++z248b9+6pqfYmL8FXpF9Kc6X0Qn1GA9NncS6v4mOJbtEiTL5608Z1gI2P+Ouf74FU+Pxy4FF2Kq46JlyOrHNfkVunBKPCWbmlAGmaqUmTQ2j1+M3lh93Oxzdv3q7OBAypjo/0h/ZXk9q/Bn/ZKYK7PnqsTKD3cXWWKEBoEacrdEiERQKZwUfAaLILS0UsgJk3mRKFsC1Zf1z94gNtbcpCTF2OXC7fjuR7muZKpByEfTQi3HAI+kWdj7ViVCjJCdLvdnb/9PrlyV/gYcPml+ihbDZeTKeX1YIX+VhqJS+1LmtvU5U+svfc1iSdWV0VVm3CHB+yfRjWRlnKcp+yNyMynBHsj6pe1VOyt33egCDxDt1pAFsjCU/vjEJYDU+YxY6XEcPi4Gv/5bv7y+aKDREb9EwCb+2f7q093PUdt9Qg7XF+tYwLpgTJS9PTY8PnWPJ4WExBKlPwRTG2wAsMIfRWSvANTUIGzYZwu81w8lrv0LcWkXhxudNHtjxzI9MaxfCFwlTB9UXTdOLbIspubuPN4i5gKoO7HaIeA5CwD8XwHyGxW5Qkt8KK/ePhwQujLbmWtmSDit6eWsAmfbW3e/DqCfxTRycHL3Yl4V3J2gYLs6yYtKxlo8UomzHu4JXuAonhjSRe9LmDVHFkJjmrCOuKknGBPbC1wX1HNpUxiyau2GYRJ7Y3n62xxBPbiQ+kPmQwSkTDUJIn7B12sCTS1hUYFzf5Wux2nXtg17lxmUPw59wRucnlD+soZyJLYGVXsFmLF8FGAofe9LUbAsUFZi9gnZfLrWilVGvqmhqTYuVZIMcW7ZjbyA8r+XNlruYIw2CQzEXSGdSKTya5OfuUjV/DV5RticwfTiOUHAvCZW5uZQmSIxApt5SFM2HJ9F8F8rFYdjg+Yu2Pf509MyFbQ/rV8zimvltLZPuQF09+cWP/0/WxhGH9YOKtoKUwozpMwNohnkLYAqZEf/FxozCSoKJlJuqrSW+wb/wHxO0QgsXlFDiKuVwcdwaKbftHmfQ4InQFpMfWu7QS9ICc+d8SSBzKInAJH0Qi5Y7lDdC/6dEjWmTcc3Tpy8wIH4w1h2PaaJhjY8VFAyFWgdgrMDJqMKXYxA1FPlnzgqZ8sRGygTm5wuGAXd6QPccm1AoHaYJYm+fGFiaOcFRO2IZAaRWIfeBC+oMRQ4lacb/vR/hOyOljtgzWoP5F1pSjixgPdBpt7hD4oUiQ2WW3Vi5BjbgpY/+bKXpAhRKttPN49DV6k1eYonGMSPXHbbrsaS8CRoaOfRudJSdmIk3g+BVD6hdW3KbQTu+x6NjJjH1XJuemHbbRnO4gEzwxn0+tp2d5lU9os9f97tpkijHjl7bUNB+vv1LjbsedPRb6wKCaPjx4wfyRxk4QHlJoQEpuOK00FKHyfv85iRFfQYDQ1Kl/419XFSSyHczOdvdt6MR57D5wdQUsmBVLhj6NANGwuSeiJST+EOGnVsyc9eF9I6b+4HDAHGBJSppOZDsXiDDXg5GWjlNlj2THbIMT7BYenr8Wh64ruGfsPURARhewy14Q8t4K5QDFJitaPAWWSR/Myprhzc5DMQyDQMsTajvYbaThpJVTdmavibMqX6TUhx1ST1imqPBzTLLVgCqDL791w3qPxS2alUZScjOTcqnTFvDHnf0jceFtwhmmSUX2Aj8U/e4u76Ct+/TEF8Uub6uoSe3C00VBoHm3j5yTtB4TF8gk+Z1MXUrWY/5UHl7xlNGQ+FeV2w452kj+VF9pEHyhf1TphF6p84F7JuyZEE9ZUIWPeBzIjSt3YUOSM4nJKPtSxp0JOBVOTu9JN7EXGeLe73fYdU+WW3dVphvZhDpTEX54Guur7Cj/FbZcbuhhCrc6eQmHo2wEfx+iMmfw9cEaAiWB29jfjjcyyBVoSPhLIBiudzKO4aMHErgLxByLCOKn91H7bEZ3A9o8pgxsTgEYcVxDeICb02+MjJ5h6k6y0ZCbkHefko/3OniKgwy2KWAvr7xxjDpGDCnAim9JcB3xIctd4Qn+E4eea+trkH16kRwjUCdcl00649gwVG2W0uwXlPFrjnwojp4izbHJWuaO6GSF4/AwIeTQoa2g65+9vnjbIfp0B6acTTNFeQq+zr7O/Nmd2aMYBiJu9uxTRpqaIGYd+LkN/uzZpUxJuFmedJC/HX/cZud25Bq3raWu4Yva/YPL5uxaGM+PV2fG/HMiTFJOS33+DSEofOTK2apy+p/LUhPrIpevj1Rptor1LLkPn1nr3hrqbOC/OvuTYcfsxwtE3lkOEMLEtOgcjF8xAS+NcITDvCGrClfXCG5MvEcjbAuKNkyE2V9P2sIxdFKOGLKJ0TmWQHT0DSNXzEjRYgapDncihUSv2n6cKIFkhs+CaMuduvtbtoqsvgnlaJhz0r9EYA6oWktUm6UA/sEpoEzQi3VMGzFbjLFBfg37GGkJO32oORI6DhWIQ//lVY61yr60Tb9sy2GnxfsOnzzmyLrKA7ezI2CYc+PR4CRjcAApCIZzAtlZsfhKYolwxG8iJ9KyqGdQj7M+hxKNb2GbNQeFUFuiott+SiCB4NRtDKipdEWHijDEAhFnOf9DZkzr7ciuFr42WSToT8oHR/3I7olPW0zH4XmLjTxIQsoA8U7ZAXtHPD0+jEG89zbZc8kp480qJM6ARPxUFwRo50cxVgNfwgKuAyea0RX5k72ZTKlMhFm8kOZK3jwmMa1sKwWO2+bDVA6KxRcAizlZWR8iVFtbxHjG2tp1Jg1bUfIztqDgaoa/mXD3HCozfWJqTSRVlTPT+5/agilthUq9lqyRHSj7s+ikkZEAJpsgljVhQMjmwcUB2PamWNDRzvbPID1xUSPq2h2LnhZQoWK8QIrL816oeoUkM+doaSwXZYGMyOLn5maXRR4FM6iKsxINpmr5/aDTQqybeVFIhZiPgki7YT4Ua9CdUOsu+UwlNJ99Uxjn3wP87+j9skdyPmmVfADWNxb2lXDTJi5x+oBBfPNAACj4DaRyN8gN/Jgd4Xo84Fhqyid1rL0SgLVKBohXNQJ6ICeDKZWoU8v5Hy/wCBEUBsV5ksY4hYnKYrWbnRJhYMmNMYRFI72CGwpkGUO4wIlhRDolQ+8iR6tP6ux0Xc3WvxRRBeUW0KFQ90S0GIxvvk8qAdsZzsvZl8EEGRznn15/jfcYRDFCzb+/lmgZtgaQC1JnHBNq6KqgCLvFCQIlkhMJVzvoA+QBh4wu+oj0ILIADC9IwG0qmJk4QIGlfnx0NdmMgp4iY6t8eJUIo+LQkc1XxdkMu93quJtQ9BFLz8hji07h/5Pon4qQoFd7z/ee4GU+8haiESLOcbzLzxHFsgUj8hMm5MPla71kJ5zOOr/i3MkG+NotHXqSLSH+0HtR8S3RP0FskQXCHAkh/AOBGkkg7B1psVHM1speWhTbZjLDeUtOZ6Rci3/aJAN8Z+Pu2mZV9yr6z9lBPewa8eQIaBJz5p2imbP0dVf1ZeCRClgl5Jr+P6x9e19VR5b2//MpkNeZoAngLXbGdNoXFQ3TqBnBzts/NOYoaHhFDsOBJLb63ed51qVqrdq1D5juf/Swd+2616p1fRba9FEiOwjEHapNzrWKv/HINr5uZNmsFgiiFz9ImU+W5IduZsjpSOYBSXYWn5DbIxWYvCFuFoqC9ZSNi24CWclXrcey4GwcvydzpD5ZXHJwO8Kh/Em7JBIaDyufc0xAk/tW/6hgcjGJXsfVq7hWdt29TM05dPkKnmiSZUh7AG9g6yTd9JPn11yZB4k7gtADYQZXMQS+y1ptkmsGhqXTQ8BBQw2L04kMA7rdqTJzzNZ53m4Bp+Mz3N0qLQCp8gZrUk0pbwewioUxOcV5nOIQzkkJaxVbcW8CW0bXK47ka55bHL+otsob35i728aje49/FAe46+2uu4xr7Gjj8PEx/RXAddPY9Nv0GBfY5OQxRcXvvMLIOY9b5K5Vk5xWEJhopLgnqnNRZnEnQ/4EcPIu/6xrNrCSsmNkyqSDrXqipOHSeVCzhtUL3sDNZMd7nGBsGHlBYxxuZDLCHK4Mvfqma5UI6CEaJmZai8Zqb1Mo0hchglOi83SUan3VigQbUFfh0sL7fUi5NjwvO/tl/3WTRMVyiHmJkh4JfMAZNbTJL1Ofi8N3Y0GElvbkAOfJ6nMi1R6+V9BqcxbDQpj6HyqGUSN3s3woq7Mjkx6V/ow5GLS5ewxSGls8q345evzdqUw0FLbP6SJ0vhrVwgVTlm6TFlgyp1xp27wMjgoHddebFX1DmjxeDDxN7XeFP5QVv2xfytJY3iTn7e+o6ME6isVUNFkvgwcW4BoJ5LBkf1IHsTSBaBn/fonRIQdcPo88qKolqcIyrjLqN3zTnvfI2ra+INWJkyI76ANY0seS04oBixSj9t7xF7p1Rg9slhZ2+MlXC00LTcXCV3vdIBLhdRGNTeEu11BzpEIXdO3t5M0l7NPTYwQTG12/BxTNz+BL5vOTga8qbBn5ol+gXBJVUmA61JdVHdQeuplV3Hfo3sZsUaYM5U/OksCsri799PHZanHv44JoVcgfvr7FBP6b6y/ufr/26MHGowd0qB5wN3S/fwyejvO4pHMhwAt63XT4G/I9V52/mVX+RreXzmrZDTa5ZDmtcy0rxCOsH5Xjq58K+Yc62LpkFWeafsFbAfGwppgeSJqCHYW/wbaoLwh/li2mO7ebr0poio4TBXvz6DyVatJkv4gRXjrwSZri6qrxxKU/MMcyj5Tn0LrHZHwmu2dsc2H1zu5kYPyccRt1sjKr+riPIbN2jPkYVn6ZXZyJ1ZSbVZwuNOMo/3zutlPuJxwtz/JXk7VCTBCTjSfnVC8RcXiAxx0/ATS6v1y2X8h9qDcxPEaSHdcHJf3RnkCZo96bRv9i0+ox2lf338huoe92v64+oVahBXnSuUeNco2f6DICdGSE2lvxG7VPJdhVfQKFbKDPhQoNLKKT9+TQk+FTHpHbkh/RuKn1t7ZKArxkVvGMoYZvD/ZesymakrU5evBw8mCNtwey1tIet53NkqQF9m5zA9gNK8+1fruISjOVw7qqiPKg7f7IcyihGGav5T9LFslaV+Ln8vQo51NmxtdV2gOk3EQwVDBXtvGahc1V/sGpFf5WXWhjo9ZiZEK73WwXiDHlSF4aZsxXQ1XwrbYtnJSwo4B4gVWOM2UQX9J8mgT1Xkv6n8Fta1BDxVdg4w59nSliMtupuw88Wf/vp+tb1TmecUCSF/Uyv7ByG49e/LD2JBeqb1EL36b4osc/Np/cLDUO+GnpJqYCVqW3yCcJvEq5IhsfMKFvcLDXfDtcX/AO9Anz8is68OAeRiVKtW7oJKOd0kAt+usU6hrhRewjgVcozQgaFZ/r4bvtx4Ls5VUJYJCFYwlz88XiIs4avU3RCnrZeGPC9W2BykrwgT2Nd6U8iBYYozu1j+F7fUhrh72+tYDM45vyTc2iad6V3kfrbfWofAd5jmbDZi2wNX2PYqQ+AJAg+0mopp3nuiubIarSlTPF6fC7EkKXJlpIi1H8ugq1q9OpnlmStsG+Va5NeQE3tUY+QayNlVmYCXcp/Dh0z7jPGRepFZFT8HbILjRbFOfPoL2G82Lbt6iq0j3XbE2h1GpFt7MpDzBJS2fNvn3wvLZzSZIYhLqqp95A5BMueLTvYwdt7HR51MfoYOTjXtfMonHWZDZ8xeis6BYRxVeY++ZK6q1Bdo1eE8E9Oi8nA7D1nYTEGjSmyTgD23bOSfjzMalQLmBxd+dwxCO6HAIaRY37Kvcf2azaiYLPtYS/VEoBF5nu/GxnqF9Kp+NXfjfpXRJtq9Kz/cNtinXO9OnMFA2tTVzYj519V0huK1zcKtFEcbclV7+d/dk9ufK4LeC4QRq1+tPOs93J8uvnH65f+4S4t+WlnavL//kcgXBXvrqBeUL2FQ1AU1JTAtCExZdaCnX12oV6q9CXCLXZxyUbPZdeEd5EQfDBVuaWJ6u3msHsLr0AH0I0CZmskvI7agCNQzc3GVMmBQ2kNQnto25I/Vv1GVHQY0Vb6Ldmw/NSGDIy38M7JjlqKiPs5neh+3zkO0HAsuRPnFmZC58UlyhyyF2InSvXT1NeV1LmXZ6UeZfqzckr8R51il6rUxngM45pRS7Tyb+7n5prM3LB4yuddI4ksv+QXnhRM1YjczPDabIPrCHlbKwBAL6I7xR7mGlUc9WW0Y8ONzpPy+6r46fruVup6QmReamv9MWrvX0oEfjlaugnfm/cuaScVr5Rw+rc6m/mQbXqC2+7WpW/2ifIXXxnypLlhUM0KIXFp2WOAuj06GA62R0XeoewFVXoHa2U1GrE1jkEmBixdWYNPj87y8awtf1kfe1hjIsyU8PWw7XNzRprSn77qr1iPtJRQZMhnrMf9o7VWpwEzvyK/pbpQfSf5Qv659eM/g4STJNK115xvdormkFFMec1DNPqqBOdAZ7isNHpCzmdF3A0cLyBQnhgRB4mdFhGF7gBqfMFdhI39m/TU6go6QAA1zNEo0Lnbs6uorlDdVS8zCDHmq+A3UMytKgqq27ofEM3+TDzjm7bTB2Z4zodS1qZ2T+CJx4J72W5mYdaMdx41LpEc5k8cLohCsPslTfOAxgtVyZAGvDqm6RAdWGhkZHPg6CZ/Cf6+ygE0YH7Bm3cOxZVFHRd0RVluNyFCqGUiaP6TnxfQkdAMHozLr6vHdx7awDEA/2BxgFTNmorvZ5spYPPB0BJqgUPmg5Tx80hIpkyCTENRxtCbWuClfJzxAGYRU/wqHW4g3P05Bib3xS/BSRRvT9/nIiDKvnu8H3gYJSdths1eWKDxfd8B4KVOuzakLWEM1Fk3bG1W4Y9dyxzlolLjBUV1iXw0ubCFZtLB9ZXPzZ3e2WIcieTBwWSKJ45JkiKZRLxW+ahpBzFiOSBa3TKETcWs6hZUCGzuJHH3NmBkCXMFVgbpsgQDtJBTg4BagVGo4gL70A395VRURaskIdGjHCI1TkLpB9GtzMVpFx/Eec7khznzW0QvT4lBFbXgupLckYctwK96ru0zuxEkRDGV8n5amCqYnf6UqeDwKACncDeFpENUhVjtQJXIItberNB5+sT5vWXm2EgsAx63z+v3Fh1KNKXeMjLApS1s30rB/Cpko5Yn3SommrqZuOFvSMcrW0PjbH0tuNSF2FjbCPNlTqKJcFFcEAbilxHyFM291Umir6XrELOQD2uybhUuijGV/G/lt5UYlOUU30LjS2hATrV6iYvBbG6MCkDB5NmbTUX85YAW/jh669zA2+hHzZKi/Klf5cWuljhepvsfPW5pc4lCeM/IIloS0mn42wK3NDT54GmV8Vi1eR0jWtaA4CKplP49JptTe2oFz9YtXDWU1u0VS4QR+YVCowjeKDiHcU4uoFToxZEpUhbq3mKW+Jv1BpSv5mdCsZJraFrN6TWqGaoEjGTMmfZcWoHDn+g9XVHOQH16pnF2ihn0g2YkxSbqeHgXJmi+IrEtGKEGSFFREMcrflMFFNk/tbt7KZ2UYKp/iBaUNgcHNNG7zM+Kv2sXJo6QCPwqmCV+2ncIta9t4jZzG29B0qhXuDrjRTD78RFCZ8HwcLrCaq6iJPHuinF8f/w3BvjOtvPKAZ5Bygr+e9kszHlYLxGB3a8pm7yDRRbbOZam84HSSAvyR1oaEKYSPApibXS07XkdQiRhYwduXkDgQkG+agSFqNoxHNfZQaNuNMwwT2GpOzuU2aYMcJDFNqioCg+EHpNLnhiiof3vjahymQc3zzp/My1qX09alPjMWZPz5J5ymZQsSdtAk/T04hAPBes2h2/ajOaN8YVoDJRJh8NrXhlVYf2tHr88u7yNCT2KU97KjBgP9Jo0h2ZN2a9LMfG1pdXLC5FY6aWJUro2KUWDIvBAHeYPATL5/Kk4T6DbJgGvFApeaN/0j+osVHoW1WXq8vMGhDz1/m0X31ov32L6pvgJWvNGSBpsSmiHagskiB4ysAZyyNeO5VCldiXkYBYi2dxYANVOSDODF7zBHVWDw9wKPgABzZVNaPLmEfCRRTNXJmEz6GMOiExKsOEyxLzEqnoyWQGD9MaQOpRcBpBpk0m8skPeDfiv0jJ5gZh29hxx8iPswOtdaRQAssPfUMq9AAT8UYiJqZH7zmXCOAzVgA+3qrzJfoRnXEAp7o9ebOysI5rTRzFaXBTH3koiux7UQXJ9aRTUzz1cR0B63rvyDOZOy9QFTOT3WgwsSXMFMyMC2otLjx735rl37yFJoHT6HsCWzZt6PxlaPh2+STzCNmgViVq16jDNUqaxH3gbLlbwsuCC50MJvHE09tJTJaUppnBHFSaE3Dvcughkl293qckETDgwm7yMx3Is8MrsHgRMpxhN4WbuDbWVWMV4LU5AdWjQz2xrJ4O2Go1IkiRsz4rTuv4UMl0/E4vhhS/23RSlAvWU0LaOXyJ9ztvy7lDbHYnV/WWckJk+OlVyf1Qlj2FnpWcAUaQFWzvA00yiULGj4LQLTtEeXoLUq1EBxuHMC3zlnmwd6wBOpXiFtDtBXJI0pn0PTIsHGiYxpSS12KNUqe5j4qxGAdLtjiNhWElpLvr+MYdLBKO94DvkOhrZzuUvuCE5Q3Y7OSkdkn7GKFeh4oTWRY4KvpyGljAqpPS+eiQOZ83W0rG48FgrFWn8oISBeivw307pD62rcBKQqxST0WRwWSAu/38SHByZF+6YR3MH9C8NJGwHJ4qvqSjI30PLI4sH6Qrk7hG9KSdyRt5mIYU1PP9pQy6JJ1I5+AUvEJZrHbH651bD7W54Xb2j96LZkrnbw+J8Prk4SiJ/IWtF51QorqiMQhIdp7g+QCsYoclEz8Lvm25ueRqIe/diwm90eE7iFbFTdApjZt7XI89X5Pd0133tNfFQNPe+PQYilrivu10eF4ZF5RUMOQ0kpKtqlbkxkR4voLOopVWEZ5vpEHHrb2uOjJeKH4UpPzInCZvxiH7E5QDMQLVnJ7IDspg6VNz9H5LnsZd1KFn8xW0ScsSddlRjXf0XhUKRI9Q45gJbENAgzgFc2YgbMKzP8hy97izEe4PvoMns448KQBbFqvbErSgrvzuhdoOodst/cKc7AtAaSTOL3zHn6zd3QaEBI3E7jW5OeU69dUuPmxXClA7DLLkkBrgVRFyizhZuN4nlhoxxBqm7CktDauEqWXY0V7iawJWJXAPbkmy7xoeQumn4Au88YBViwsE8aMhGCenGHT3Xv1Cf7sC6IFhvdpjDIR0ItJsfeI5mKrz8TeWA8m6vUIZIJXNW09fxQE8BruigCcU3xgbrmWk8x7OLmIcghdIxyaIjTqGpwPuXAMsAN8VYFhN36FIVnw8uDisgXJ1aNcv+Tf8z5HT4Uhlw8F9t6O/nvslXs1tMQ8fwKcP8Y+npipvNMnIm/Xfj5CeStGgqWx6cyqO8s9O79+/f6/epaxUoDwUfTFTeOsoVMIs8ekW1L86kjITn/5N4tAFHUfyIc1OENV/YsgsAk+Tcl7YTvRkp/Lnl9IOkp5I+pvlwflI+xCaE0WUQINvIJsDkQKbWNQ+0ltGGR8Ikg+KTHchsNoqmiPhDBH2gKZRWJnf4c6hser2olVXwqNOIsclBIjw48QTIZdFjBuwJPXDYbBNqz17bXg1hNveAqGD7mx1d+/X1dC/ZRwm1Fnn2GvnjQWUPjC8i8dfAv+8CWjRJvV6KImpfHA57InH1cBbfMXNfRGkhyeu2Q8dDZTy9QGA7v7axiaox9YL+FWtvXiiYbZXzMX8f04Bm6Tgs8ywh8YaJU+IoxI5qNHpuA4GWYrApSokg1IetXgDW4g2XqY7EVGD60+skaG+hRVcyxoVqROnV15FlbS5r2QfGnUzyc8AezN4pvxq87Bw6c1zh85oqpX91XkIKRgywdoT8eEonjg1e13DodlAoFVS5xntGiE5rTe87rQDLn8mmoOjb1V8qnVd/CC1ffJKL37QarEdrfqLH0oDtAWVtgBxoa0hyYb+MBgL9phyoks3RZ4Mq2Xtf/nlYEngEdP49qbVwesc7VeC4BQ1xZIc8osda/h5akX2B5BQu11MA7inoyrrEJd4tMryUSR0AsOkWjLTs8ne5x4wiIg3vFItqlAxQiQ0Nuv3WQH8KCUuIXpO6QZ5czqB8VckEjWxWeCo1KSW5pE48ywal/Bx+zTLwfbRnOQ5ZXtLJRr1amHjObFn9wSE/aofzdcHWHfQjWD+timyCYGkFDoeEJ9NgKrN+HIZlWILxFegMUYYM1FAW6/px44IaTPdEBTNVoq+CY+mDtgW6oickWeGRLbsZvqytrFJulT1SvHTFixOQ25p/A2t1wtfyZGTgCXwMPqEdxXGx4phZiMHVZNiAQokpH2SUCgusKytzUhhpHD1LIrlnjBzFz/onSE3g/TBEeVK1ckvUXqSDlccqYT8Rzy889RfemhpuhoUqQd7yN0mN4cVG0EJoajYKZGwNLwhB6/BXgNOTNTSemso/OWXvWMA9rh7Dbvexoonwp5SAczJ36bh8rztB1Fb8sayfAzNGG4aiW4xqujU5ZDLPgbwW4WVFplaJwQWR9Il1ja5ekULgoudBij+GlWXyNuqLjHzUlUnUhGfdShp3U13g6iwooUVvGzpR4l/Btac/MK90kDfi4Knk1bFVEVBUeJ1ssXkBzpw1kD9Fz9Ix8id7tPeDDuVAyv6GgjLCs4YRkrYiemfISA+3jPmUDEQ8BIqrYdpqMEN2sYaNaIDVZ8E/aZcO+hkyZUUHIrKpGi7niVGI8qBQ++7IQUxSNU9n62Z6j2oLS2A666Y8NbdISbFCBVAOL/+RDFEBb8MN96ATci9KqaLL04/9t76feFCdd1JOt1kIi2zSbFS5tzvt8ENprbFwf1FKKAQmI9ZHE49Huqgy76SHccay20cVE7SD6WtITGG9Q5nyOY0+vzPoGMpdGT5/0+RrMAy0a1vbyNYfuvF39aebKzd2aRf7eL2k7VHW/fXnyD/kb6FjoKF/+vxnVJO4LlEWYdtXD5gCeKp4so43Ue6qPzm6cY9yEmWB21/d+9vk+N9Q8pHdANFvgJUSTgBPPn0Aonc8IyphFRSms026R6vycmIjf77Jp7Bs5liK3gwgpuvg/0RdzHBS48FSE2WQhnEniBL3a2Fr4lJ2BGqoIjCRIVNvT2dPqCnxRorpR864GlwehG94b+ucaein3TREr+C5LXGFxLLewWetobLeDkOCxoHq2cu4LjwRALG1KZYlAR4jNst1N8R5P0eiHFA+qbsMv0zBOv2L4fB5rezFNPF9IlIIl9+1lr6dQZpUd7s4eT9nT1ZRbPaO3GpA0+I+2L84YL6BK/MDidHs1+mJ/f2i6F6iNRrZF4wDd/tiWsulXpQVTmO64LXY2jFhq1Y1FdT6QdsLoIRJ5X9yKlzMAxB44UOQ4IxJDaDVjwRINTAv81ebz1a+2Hr+8fbQJCTxCzZZ7pgcw6yDZQ8GGno4QiAHbpgn+OnKWU7u0jLKEK4wW6kgIqRqQu4IJgUCiYAp4SmkiM3HGgccalbca2lHCZPZhPTbIUIZvcOFgNTDXKG8MQFVp3Zn5+gFkU6hd7TI0RAa0C8v6hDBkayprUZ7Cws6e5D+P9tUn8/9AYpmOsMb6jAMDFdDY8A8QKs6HPwqkQoRib1LOTZ0S8y23C+DYk6MjuzX0AF6G4CHZQE3yqD1VIl7ba2sOMlAYXAbte/hyUCt6MtLS3KWsM2ip3hj0S6B+BDTjeha9dcSWcj+aIgERZBLhx+aO3vmjYBeT/3YkJAmAl4mdadLTGu+nFYELODCzp/RcCvSSVaEHwYshjq8mUChg0M8Nu9Ix6rMXW8ps0fHDrdjtgG/HztHVRfSzNG3p9CKEIx6Z6kP7IB9D6QQt0y8qY/Jo5Fk5lwZHV26QXkyK0S+8O0P7rgbjBOlTqcOvNgsEuSB6Nio8eUhGFcnQwn5XV3NVJmE3DYmtrk5fvvcchj50otnW89CLJ8Du6G+9USyfAv6gpKFTuHEltx2xDfpXweUl2DstU0i9ymgF/z1z1A0Df+6OHUu9bcv9F8TuW72yqcP37Nv2ob/p5ezUBtSF3qfsCUuHnXv3e2KGwJCRV7fTCltpVPV+2MhU0utceMEXkb+Axr/qIrnFxpquwSzm98giAWmeOY5gVswPrh9PSN+FZLe/0d7F3QjDSeXEv+g0jNIWMDhxE4e6xV6sSX6Dho+0tsbOlAiD0GR6TflUcyp/NzvRxBSVTg0p4+uru5BqpxT6nWnzTzMSlXc7XIV4G8B+IlfE4ORytpdhIK/CBtXRDUDQVdkKpXgN+dyhSgbsDOAd45pIgoz2pVNTNU2hGAr45kwch+LVwaCo+yTbhkIrVcC7Wg3h7I8oyrf9cA6HCzisw8EfKKmIbdt9/Mlt8IR/QtuCkYmigxoJgyAaaKxYUV1NdiZ9ebQ/3G59whba6acLfXZGd0HdJaciBMm8wgDbQkECp6NWV3qVhzTX/NOkNwFGGEaiYHW2Nd/vNuCc+8VLL1yW4iMNKULAmjivRjCRLgkObOQfXYtWo9CkISQ3SUTbqtm1o0cQMq0S55He30aRKFcL47MAfzR9JwBPuzx6IoCgme6l1ZE4H9JR3oEPyPwBjBRLQ0nJbXzyiYrKv1mTVrmhVNLwFqHxJnxzeDpHhWAdDq0bNb2mXPECPdy8kYmdJ0tEuhN9CNofMVFjgkqBAvd1RT8qNYn+1C9n6C4HsrNQuifhCIhX4UTv8gFMM2Dq8335P8XUMrfK3WTsjJc7lCAm6dD3+APvHGlbHJ9Wor/7x0bZAETK6v8L2PKWYanJ8ixtRYwyRm+zNJPaQ21dDnNLmW2EecvLUBz8rIR8/rCsX6U17KMoEpOZuNo+ZuSpOmc1meEUKr9La0lLNW6oaxtFHNfJR8ka3quaECljyyXm1dUmI5MQcJqjUHqXahJH9sVQsKbpHpsAiYRYtbSZC/1zcapaghn9C/FV+nOaS8ZJnTvsk380m/bRYvPgw4HHbV+BHFnK1hePIwoiO9A92rClLTjwa9qBp/aGTBm87wracBkLRqZbLhs9UkB+2m1eVqTe1VpSvahxyJV5+lcY4unc3HXHZMlffLRas6CmPypzPyg2e/kCHSZ/UWiyWPwF8OkzfwaYtiYrAJNweFFfcioZ+MIZTOG+XrThKJfp+1wZF+jHR7OB+dbrcN/eNg/+XgOz70wnfWtu9+/2Jz/dGD7e8LLsswk7X46BQrAnk8VdAXdLEWoPqlGWuiV5g8U8+pxttlNIsUDlVxphroPNXaQIYw9kRzBrMleDgMm1KzQqlUj4qULwhHaVIAMgYXyP1DDbepMBryiT/ykbkvoRqKmoKVwHWwPG6sHO0f7YnLl/aGLiStsxQXzuIMH/xj/whI38My2IRWRKLB4AGDPXJJlqxHBC8LE5tWNiUWPTzCIddbtWlId1/o9nhPCNCSOjJ/aKeHZXCFpKpzVwBs1ake7AnJNowt4R2nxnX9EB5fEkt6evL6G2rOWnc+it7YKqz6E4z7qOPTz3BqBwwPvAUPq8ehtCwfrBzVFH6Gwa7PFQNPMtC5V5dynvKssgilyCIugUWaHotf4FywcFEIjtPYIXGbR2OHQFADeuUbdIhB9XoUL6rQ5blkmS5/kuCr69e7u8/cd7swyQhAQ4DFYLRR9iRCThhoJvZjIF/9Un6MuoRFVxurIQRTyNUq6BT4hqmuZePl/YPlawCkfHLpbQjdhro1egu0hY9Sga8l9pelSnmqvuASegry+GsJtVIN1cC1llwI9j57VPZZztwdknbHYWFfSlb1QWSGLWI7OD4WoOnYz8rMVLWWqDBCXIciDTB1VyQXdfj097gEsy27FAk0a7q9An81/I+1KxbmttKw9lIL+RcSPndRCkGBt+SVIfPQ/QHGUjGOxgiQYrpOSw4R4dXxPjJ89eAxzxUufnMOBLMkPxFfjerINR423tt3Q6p77gUMOyDHkMfgcUk0wB6OgG55dJX5pOySdsTg8jbSbQB6iSzku1+32YVLxAoD3xZ/X568+8fyO5QmrsCrX+iYAnSB/F3FDmjC4eKxD9vHF9bBPwslKKiSDd2IDkMtQpr5TBi+VMAt7aRjsivkX7yYoXFIlJJ5HuA78Cyv2I+t03SbBUCNinC3klA8fXfbgF3FYBwIG+TWFuofuOt1djXNVDOD+tAT6lgLIjfnJk2GudVm7dECbRYLfitxmKU+zcVUHNcX1x89hkM9mIjPFGucVSIlqkkv09P2KqM58Bwx65aTu08w/mSJfp/ChcMyvHB2U8JqDS9Q42PDEid6LBkVY4+1h1FMHfL74GJITr3edIz4vtuj13sC/tBYcd3lIXZtR2UKzoGgjY300TUVRbg3I5OpUexK7CYCGQ0pFFcf933ueJMlfITsHyaeMdSZmw+ZO4qZmsBAWnoIcxFVImVeaiBtOrfkzcBzl0gtBQ2peEd1tluAxp7I4BkBBiKDrHrB0OFMGcpSRauWKAn0gPy66Tj44WRWcrqIy5UsU3F/rF5VtnW6fnxnznyDVy7Jqz3MDRw1OUBtuWryi89XJkNJCpLjKCPvxbJ7uKQr9JInXEXtCQxKnIu4QSy4LgCQOdJBnNQubIoFEI8hIoxBeAGbuatJjXcrAaczVrZWFcF+ODntFPaupWvxXlIPmFfHXCu4/FhIT0o4bVAWYb4y9pvHd4qXC+WHbs25+0OQ7aF3Yu2J68J77r/BbU8NoNT3mLXRw34217Ylta3oUhau37xZrKUIpSn6FNSEVcY34n6XjMh2DZR3O8npTzoZoBfh5DenMN5KWU+ly6rBO/MjQlmr7pd/jQNZu9W+KKKHvh6nColqqN+ry0vPdr9kQiiBHJdJvb2yA2M0ZuImQzqry4N8CauyWoLi9KGX+rb4h5RJHNdE8r9l2ERDFNYWAuZgSlp7YIsS7MOlCBD8xJtyCGfKCp8ejbi3NfkBhn6IRYeK1b7Ff+CZGK79P2RTHDUzu39YNUe4qQizTxtbqMSBWb7TTjG2vLEuqbXZfTzAVsv/6L+5dMpf6ulBborVcLMl46eZVtxNJGDIFGiXd3C2Yw7n07E5Bh1zw6KMvHEMurP3agLMOlRtFwx8pCCO3KfZGmmUqhea3NHElRMgZqY9BveaTb6DGpBrWFI1a3phRqkICrFk+4dvw9YvkDHemlvrF0yjFIz5dYit20HZHcwPlx0QXHEfRkZ3TZC2V0jcPPEMQT+7YyP976R6sPYIRq1fmeG6updGl0ExQNVe0MRPV5xDyLidtobOg1q3exR0rOb4URZ6YTG5DULLu/+aUYBIiY3592IISfV44IX/mr50x3wvvUjn44H15vP3zjnPa+eQZn8Qq7bgD4+kgCOn5Wwljbn9aLvGfPbZrrXZcmv4VVrXFCk77+DBgAEfPVPqHODffw+ZVOyUuF/fxj1siczrJtoF0SJDah5uwVGTHXJPL+fSB0RCZ5UtuZK3ukGHXJP020AQCdx4F35mAzwDuu9si2KrZS4xunHUEJn3W79oSI3MFqmfDBL89QlVrNC/Q7w0fwQJTvg7zHL0RcPjNJI4gdVFFHXzTi7tOCWQN3PWk6e9B5WlaHbO9ASgt8G6BmN2M+cOnRY9NbTvPYZUoM50HIWOgYIcjHbeGtae2lgCdqDYNpPX8j+x2YMvrpN637Dn9R6OVmm7niilwYdB/yLUmHzr8+GThb6VVkUAgEczKIg6kbzmkpQlMEdMR4eSHabj5bFyOSBJ20IWBpNq0vJ5gYCLg8s4BHCBJ5aiu8duyQia5AOMSPwD6i7iUDV1TApQxGUkblTpIpDPzZmMvlWQxSQk8hSXBnHQmQj+hJ6EMHfvM34dyBiqKFpAshD3J+uJb5Wnz9xFYlvnrEfIhCRDPI+LMrP8RSeleAFKLSEHMyPd5JHYgYbuekZWRrhtJTSZuMRUyqJOCC5i1X0qkFZXrKEwei73PX8bYlBiiJvmt49PGaSHKSjOFoLpPdqh/dlDXO0y05JhWG+63CXMSvC/YhFiT+Ui6FsYVRgEPYxqXzQNL2T355ZwBrHI9s6yMNlft9EaztquejowcEuRw0pv64fwc+06h5z38sxMxYDlHWXKeZQ057YFN8onjAWp61Ca6t46neyxfsOZyqQNSI/6tJW5urnCP14ogYpzkQebodcYOyWA4zW1aGpeRhiBJgC6qGI9IlkiVJhYBYSGclON8TSuf/IGLjOJYe0cu7GbMcrkg+iedjmj926JS/ru/G5i5pFljnKqAUJLKrpxr1xJZIfnotbt7u5VmiXwjYW9iG+eDYCsv4X62IYDPbcH2gPLWJgdK5M722Bz5l05EthzHuYnnqThPgqwrFUP6Tv7nMGudo485lUd59WePHKWLOK2wtONRXg3R7RoOov3t1VUUFTYdNOfYSfGfV46Qawqv50jPLmJNexEYc3h9XyEidmLl9SueIvUmGEHhMXuGU/1XRNUSDkFcO5D2oazxnJg0MriJAKn5hDzrsNYyi+bohiN3chtzkG3U2z8Dx0TdoszcKiyBa0Ad9SGz+kKDNht982tO8fVlDZGg2Ft18E4zCgbARmSW02RuwrQs4QzKkdl4e9DlIGzd7l3sjPd/fvEh+irZodgMFGBfSxKfdnDacd6bZ09ex4eOqZRNPdYuPqIvakTLvBVi8lktYhGtbEpSevbqMxwIg0lKpKqUpY3VSlqJCiAjHWTT8wxfcjFJwGu2GHcL/jP9oyzzTFpqAs4NAu0ykkB1Gq2oaTKGHI6LYSSSHcdJCVTpkgccckqbHod0RrrQCXioEY+wIS/sfXYXXUGXtgjzoJ6wm0AXtBa0r+91/KH9tzcddl7Ey5lBPK7YjSZqGj3iPxV5u02NZ9eJQPnbDrV0bsq0PkwB3joRzSWSASCaU9ckdg+d7/vMe03OdZlEzOCBpw7+55gjwX7A5AHpzNXn3UkZFhgXscFR3lkuxF/F0S43T5fXGdk+1nfJYspA4sxGiV9QVtqrGpYUWG/cngfg8t8gJfcWz70w1kp0X4nYbgTX04B1uPGa2S5kaQMDHLxg83CzzxyuIv1gaTSX4Sy0qPMtdtZOPwZQasIhUbxLxiYTjcF0TB7698qZpUOmNojQI1pNZrXH+T90qcVaUky6xrapPYMuH6KUr4iwI4vT+EBKd6QkxAcTVUvh+kyeQkF8Lw0bYB7WJYYbVYz6fLN/AD0SL4SpbVqh9FnElc2Gn7m4eZPQxCaxpj7xAbtsh2JsZBzHhtFHhlec5amoZ6DuT4F81FsarKiLhRPFKVGbfgjyYkE76amIPoXId7MCxoX4bkHgOSvGkagG1zJkIWqZjivBUxoqyroaX8S6tsxO/HQR9ylIpHPJ31dK1nQQMD4HXUtkvBIyxWdA+i+0397lexkbUxmz4LCO7ze63ONJSXWMqgRzgTTkEZNJuySOIISal/gGaBoGzWrx9SS12OtXr4v1G7xIZEz5LT6kesiZTj0V6uc4Hi5KmeqJHpHrxftme8Q0NjAbHTMp3JLjPIfNfTHtoLw7GOMCFpjpgluh1sLF2zEidWK6t8OF9mGPBU3jYYlrfqvRK4LktwA6mzeruMKKCaIspJVVgC20vtZzwh31qIlFoJ7JuOYDZGkWv+ZHnVuRO0KFJXsccFFqesgY6T5jESJ5xWpQ57qgfrt/Gq3IWxYV1rtYYeJWKopF8+SSuPiDy6ANLmgRJKWWOUMhXYRgNmR+8GDFARzubjKrN9fe7q5/WL77z8Q3Gr1p6WXmODj9x8nR4iwMPr+bHWKxFEnyxpVcvHjT+Hls9Xfl+Fgipqnx+8vrgY2Vm86nIXvLfnYb5LLkt5MwIhLimpMPpjwDfKwJnjF+NKSo4zZKRaFddeqRE58zgdxGCuQHE4EiE7fRxHlsXr20Qkf7Chzr1qfJCUrJvNTVQCWjqTGKBHWuk2O8P6HcMYyDdjqPwjKdZOuUV2qI/qSpon1TDYsxMYY0uAe0ZZXSEEWk8E6eGljDENctD5jwttDbhtDZ9M8baZCEoBixK3+KjDovGXYJdmTlm5RN1oL5SCD/Ywkw9HcCFDPtYN9KHh26e6d4Pbn5+YYRemPtcs6eJaPuak1czqPXKfmG9zGhcr9qj7GuBYYDu5X+cDL2Ne+OpjPTpHOWhYh6ATS7IpXC1YBBxokDTNT/EoMN313xUHRQeB6q7Dxeu0lOPiSr/MPpnzu5cfwk+vTEEMtLhiRb/OKqr1e0q8//u3wr3vvB2ts3EDMK92L4qiMhnVA9Ktlh+ujQbqGdjfM2WtzUuqcuQGFrKT8FDlPduWV2uQ10u/h0e0VTXisg6k4Tw0FkDcnyunlfGmW0WuUQoZRqhClJFf8MezBGafwrLyycmMMz3Yii3os90oCN0X6yQlyDTe+kzhWrk+hc5oHdkI/LvzPD8UdjT5c74XidfH2RjbT5xwpYY9ChjM/MuOHyc7Z+Jkqq+uz0uz0EfBAWyHO+iiFKLe7RPc1N334piZtlX0Sk0dzwOXToInpOvoTh71W6stWFK2Eh5LrC+VKlUErU53u/vWTlqual5W5XV0Cx9EzzRZXLBwaG1TAeQUmgz/JtAg7pGdwngJANnNX/ncn+czgavPnd5k1L8QzffHOpTIwXvcs2T96tInCskPOo59Sp4KAGZjc1XRaFAo8ctvRK4TaGMjWifVRbzjDwAtmSZtmavkyCgXuC0hMiC/Bv9cTJIXPniedc0mrzqJ8k8XdfsK8nNuqybcXkyleKJxpuq2C1quH1m45BMLq6mAVZr3GN4VR9JJHicLNqyKXK+Q25JnjtDpCeuPNlNHQjfoEjZrjstGTiewSoZDM/rI/G4eLTuGnAYYbnHrqqfFqi9TmWZ43qu4+H2V6hmNEoaG/YV1srLvJZcezxMbBznVblKWbLEKi5y/yc4Xx/6DiB72ApJ2SVkRdA89SXVUhYU5/NM5ZjZ5lLTu9ANV2/dXPd6fHlDEXvihvvzi3YrlRl8uBlWsme1NT2cOdot7aMXOAGAF0mw13mcpJXxBrS1REXzh7bltNjpr1xhUvqeFoXu2o84Cd+5s5uouvu6ye7jFFxwg1Q3ldXCCLhi0NMmoXel73Za2GHvdlqDrdr1BaSfbAAdAoaovblnZBX2E1pCWFF+xTk3BnvcYpHhjJxZ+zqamlRqKU048l5SWE4Spzy4s+THBZ8uzsqQJwUGsZAQ8Rd3Oy6lmzhcokzWHtpJPLXi9DN4oE+PndKXWnrpjLlWQy+UMTLZ9yBBPpGIZQqYlHLfeZveQqVqqR1ZJYBifLMGBOf+vsLrW4zTZxxh+fQtYIYJO6W9tAL0GO8EHiiGBPFm3wK8jlu8cibhXrZosFFiBELQ03lNyCpjZQMYlpjxoEQX9YXMW0kL8X+6zYrCqsVllxqVLbzvUUAyzMuR111gUfb4VUG0XhalirOYjuA24r2oq58OPY2VbyUrlshDhX1iNfUidTCYjh/LjF2fxNG8RcJ4n5CpsPyp2v0WgAbc1xkjZdiLXWDx1NYz4OlxEsySs9Zdll6O77PED09fAxRfa8XtXUEBZOvBCnHGLkBGrcY81W5zOcUKNvWwbXCHYC1dqcbcWNcCLKemGAERClMgUJLcQZtcBcR3WRYDY2HHVx+48ZgbMVrESyjsD1d53/zKeOkxkd1mLHkzFFZIB5GCWNObufr+PsCHnlGsyqrJvYQnKcFR4mZ4cGa5DevV4gbcwu5jTIGxY83wgcITigWZHBig0qb+BBElhMEqjcoaqf90duqCaP+Qg5O0s92izN8LLSZYrPo+bMk6vQofxsbYRfw3ZhDjQnc5UueTVqetJKYZ2XCGDU9fxWf4fhGLPng+ZkKVQ68EYe8qCGP1LNUe2pJAfXGx0SVe1XrqLaDse1sFcuOWqJenBTEdmvvadIUU5h4KhF1waLTabwctfUIMTNPX0HulhVI4Zf6k9xnuzF86KUYpoHsvEtD3x6uE4Z0foQU+AlE/1YGtyH4Aei82jpo0JSjSTR09bAGxoKTCFGEQfHLnAp4pqIMWia1p1AXnf0z0x4LK+I2qrKYCZSlsoKvpKNmJdb6alb0ZOGIMQjaLmUK81Sk6aMUcE0jJmXhNxxRoY28Eb9wdVZwZde3lQlUebC4ttXJXxXmDb9Q/P5CFm2LpPxkFfoaETFdnVVGlvYh65PWSnbrmlWM8f5Q5HvHUW7zsIRUvAcgV/h5tAtE7N4FKc1255Z8rFtVXfT6N2Gu0gu2DCJNWJiiy9vr+QpNTZQvwvZDU0LhbVry1N/W4ejawH9pPVNayoISzXjX8Q1t/HKpV5rEjS2pQmOsIxsAjUR61peeKm/QLP786EzEfta5c+yx6lyCkpwe/H49RNsMi9F6qEkSul5csPWxU426MHRUvDceGQGB3RdHsApEhHjAs+EN6/eih+lP2pEspCUEbxvbZMx51ocqvgNWpl5JYOCSQQQ5S/ikoh7tOYFBb/C8B1Sx5jloT8TorxL3uOCikvH8TKpHppWt/lfEY3KHY7DOSjlINnFUUcukEFORB0rLxX9hYkJqSqzGJnaEe8DtjJwlL12Kdgsmqllj4vPZtousj2ZBhMTgQy3ujMs3eXCkvqkz8ij1cyXEowtP0MGyQqObDkk3SlzcEG+25cd0UuxeNQGCg+NCyykyvEaiKI+IZ8RhSKVREVRZQKS1fC8bjtNkEm0yGhyP+nz2e471aSo3sqa8pmfV3Vg+L7Ffsgapn8S/6H2hXpFxuKJHrF+xuF1Xcd0geesZMfyAkV4/4NoHlKbItwljifBuAGUjtnprCx3+K5EoSvwtjXgKyz16ELjxETojaSLd1lmbG+OmJLmDoimn90p6ERJee1GGfZz4/W6DLFFIe/kBtUsA5J/E/KAG/kg0+OvvuSXzTLqDNTLcfXll9pBPwnps2RVHiCeVzVia3eeI2NCQGC4Z3RhmUj0sTm5eDqyEe+9BK0+mgkkG38C+3KOM54Ota9qPeNp6YxwzN1+cXqx/7hUJ9OjI/RSggbwj0RW6iY8H9FQrdI7TdOGW5Qmbe3n2NHWo0p67mJ9L/9ApZaNBGyoKj366Vu10TtFLNAi98th9ipM5RYPxdmWyiBG9g2TA5Nk8lXRzgbvffnhABkD74mI5WFeRwf7cJFW5z5BuGrl674jg0vUSsJv6+exdjlKrPt2zeObnGRSzsc8g0NX1rOw6RqJOCfhED2IpS7yLh0KhKUSn7abVm3JLZyGo95coc7iqpJk/KpByFoDqH2klqptaTOifNa8VOCMz/E/rPbUsWbMwNvTjfcvrZKWYidcdRLFCEbvShGokuqw5vDVXfxc5I1z0KyYELfeHC0qPjvipnQ5X36wpW+DVLnNJX2WVYC35KhdYJwJxBl3jPEYwi6cd5M74zxATUM7QU7iWVRHCkyo/RIHnOqRbpiF2tV/InlnwwJ6rs7KnPyzeTmHuV7P5o5M7K/2GEJZdJiG8NG55kCkNXVEN2QYSHusQ6QSDkmzfbs9XWLbygzJ1BSdhMsgnRnBhADAUmTHivcmMwS0Nx29o73R9nLxQ8lsh2TClufu1R6S+euu1hzDqzbMT3IkGe4H2bxO86gHvae0baH+HQR2mEulA8e/9d+bG4RTXHuwcZdGHPwNdSl7gliHheuWVPr79bV7yA995+/bgoJ49SbuFEkQ7V1Qp3mBeDbvRt3GgjNNz3TTqVj5ocJxWMbA2XGo5Z5/x+CbhyWho6phcLf+GXN47QaPkMSSOuaNF8frvRtDT9AO+HwHRvdPK1TpG9h8RhpzTuQIrCcuY/53h8HCQZwgzDHVSIAEF4T5Svrko5qosX5cHtnQtODlWqKfalyximYnPyj6jzYvsctrnonF2gSeNzE2S32h59ny79WZEoKVKUYRfoiHLZNxU/EKdZnwblEDJ+i+iFAmtsiINaSdnEiThacZGQcWKW7G4AbMjwKuOyCW9g+vLiJrQTXfxc3eGMK0P8J4SUV0F3y6cXhy9ead9aWrN1u4WJnNW23h69dQ+No3uCzKrAqiutSMObsKzuzm119fvwnWzB43adXCVhhWvrm+dEOn3fosQd8jExWWeDBh7TAMllXrkwbv7L9hmzdvoM2r129isr5kJs6wzXuuDbkD09m+ssymHczxnafix1RPi+wZQai+I6/k5ny1ZN/KwuvvWnMci9YX6eUr2LyBA7E6u47ETHKTj2ZE+c85GVE61RkBLun5tx8TLktnWaOXXkHc21sm/3M8PfjogUOghjPv+0ewvJJx5uMB+MdTzOtHxhVd+qgp8mYfNXkBkkgje8HK5Y+/7b3Eh3vLYMYkzGm5+LACRleJ8emhyqQCaq9BA+TCCGyPvzC3ypOu/vTjs9WPi6uQmvBaPxXYb5UwVB82yEdA84Cs73cSC3h88mnZfqRkART7ati0zNPG4esp2ULxcIHqOkPBmIfWdx4T5eb8UrZ4jlgYFXuSZlwDrQaeKXq42a4Guog/pW10r3ynxHTpCBbh6SilNcGET2gpLzKJFSmWZus4lWT0LmDnzbFFNfQ7EyRS3HmpPZ+AqL8EFVi+ChIAvxhrzsUfGAR13cFQwXS5PNvf3Vu2t5hRyQHknWmxHnyD/v7uoNnpswn9M168OJmubz3EYGSj86ng/7Hg/3t3sA7tqwpz/WQ76rgTMhQYCDX/CxkK3COp2G08nwGTLnlKJhGTgB8U64zpNrySmiiTD1Thyl/WNihqQgZnG4TFOrtWIhfPrxOoWqitxDXViCb6QmG6lioeS/akkLQEdT6XcMaCyZMETs9Y5TawEAqBwZQ+CCIhz+NkAhloBJpOLUP69cr0kI3pCc8OX/FGAzdqC9r0KOQ1kE57GucyP6LWtc9TwcELub1Kr+TGt25Jd0T9YJ86gmQpbTuifg1IRqoqwakcq5Qlny+lPspHSCkjZTJHZhVZhguUW8FhfLdFEsVw7ciOmLV4TpoWe6htB90Kb3B5uHPleZkw/O6jNSJsUbfjV4Bfh1Wnsq7yZ7IguhtE9DT4+c8G5fOXix+Mr9F6KjHf+Y8//2Xxi+ek5tjR0IHA1KVM+M//8X/oO2aP0NnJ8V3CxZwsXbn06dufL336swMF/UV0dXGL+zZRnwEbZoohKZtFLUW4Z2CjC90dvI/NCQjKyF397vTgZJ/LW/we/IGmAg0JVZoXLcUiDYVpC/wCpwpqGA2a2yhZoYUqWCnC2eqvQLTkQ7zRCsILr4nwffazm9xELshhR1xrl87rK1pGzO3JC+L2/2XKW+GHx1vb0D//zylcDJnbSFvF7UOvu0Z5GQJAMENVHNFerOB+WFrcOAR5AQPazCEkXjxAQ+xM5nk120ouPhyZtinHFJR4UYttQHNFWDRhN3SWVpFD8umR+CdiRqeIITyEdkA9uylZF80zZW+Iw4KhM1n4bW/vrbh8S0DwCrxN2hmXpLFruFtK19zsrSHNI3NeJvrBOufZv+nNt9dUE0Z5kkBq9GqopoLVSoAkWIidG1euf7Vw48qNrxa+vnIVHEFajk1828wtvoxrYYsR/AK0S9c4Mdb0bfLMPuk65RWJN+SiK7sWbqy2UPD3qtnFTI8HLXYVnWz2YuovHeb8fVE9HUy12DZcdwign7h2NfOXekZ6kihLsnUKqRSF2JYyc2XzY9WmuyULm+3awsK5HSkcefwPPkDOm/IHMns/POUGqPVXp0JtgKGzygfmhCS0bQy65no0TauTtp4fWTvxXtL4P9a2rM+W5WPkLQtM+pJVmDZgJCDnHJCymSaoSp1+2eUkaHOnUXbwXRt+s2vLOq9vT95gjdP5h68hWDFiP6uKTvcGz/8baMHouAOKAFaS76D7IsKTEAx1HuDNL3FV8IgxSuAr8e5I9JBcJQ6yABxUKZuRP2oAMTcoNSOBMdwDicDtaZfgIseE0chNLn/oJOKRlKVYjAnV1zJGGAkXoXtEdZ8W4TmVsdNHVojEnZCS2F63Ssu0aXAYzdlCA7wgOAIq4uMCxkxR3StgQJJugBD11rLbcpcgldxI0hATxwShKV4FzQYI1Lok8JlLN9ueyuENk3hvfXN9ex0tVCwhPlfCnvZ/m/HeF0PuML9zA+2vn8ri2G8ICCVRaGUtYF9K/IHdESlXUGB2fDCjmolvPk8zgVU/hDAq3rHDKk3n0taoj3v5WRHRoNCj+QN97B/8cnJyRI/FRr60snwry+5FJQH2eFlU208uO5yJc+S2Pjno5NvGQy+7tvXXF/c3nmxtv7j/5PFDT259zbTb9a3kBbq6d71mBGo04uk76GfQjuhhCqWlegA7eCrEpaMywCZpNCDFtCv0ycBIhf1XVYI9MW0Z66IFXwrQxY0PCFJlexQtP7/0bzZsOC7bNkniPony/6Ud9R3ODgNHJqc4CpCnAD4wJb4BfS/3qJMQknx0+hKuYzRYQEVN8huZ79NjWjsnidXGM7IexweRxUZGjSnimvRF+JM2RNkQtxhXZTsHGlfutpTjgYlv98QVW+RJ9Pz2IM8Y94HlrwNSZi1/Cdf/qwngrEEDBuWPp9OTuzBsAR4U8qI4+cGEKol1hxk4pqKgkeu8hA7vHQGMwTPyegwp7RIwNN1auLF33Z+lMfhDMXdvCX3f2GUWoBNQI3nof3pJTNrv79cPfwV5Op4i4hOhSIe/xlgFzTD3pmoD0tSvrPEN5GwZQc2C97uathnQZCQRgUgnuuvUNpMYI8z47kGw0FQclbew7fDG/g6YLMJCMWgK/9cwgHwOm0DvN5AgyVbnTvNMU/Hn0219tL+8p9gw9ivoP5/tfHz2/KIpQMskYvGdenMj4s/yioN173POlZWT34N11Vnwx7ALKstGU8etAenwYiDl20Tp1AlRv1SaYOCfYL5LSGvJxKRq4xTlMZH0LARh+V7VLOOpGQbYpRWfkJoXV/IlCIWq5EnTnuN/N5sIl+GLhVy6jaL0VlpA3HLBfxnaIls0kC4bPTw04NlQ0xUHodKStTJRw2x68Cu5ZUnbmvy16cqgLKDQ1WD9Cq0hHmDRlgFDsaAvf0mHi+Ppe0mbKE7FSz/PYHJApyhTmaX2mAGsS7aPV0nxYZVFBHXNNJ0ac6/lkEPWUs7K/oAqH+lTwOB6Btp+La7QZUVw3MZsHMItJwweu64O3dG3TFSz8tqdQ3KHzbipD6NjzDrYVXGvGcxI7VY0hp2SlpXq9Qn1R5JooP1gZ7oLd5GBEr98Xu4yVb3upIvsQkutlSFBKu+n2JSX3B40uOHKXoVUKqJumBbiOgB/PUwh95wsTQq0pGOb2Rth/9+Ff4DBFDzdvr/8jYI3QN/AJ8jlzYh8NixwXXQCENdx9RcvML1YeONza8NVw1impMx+Lek5sfmFHAU1xGDiQ2CbH912but8+GkWsD+EzeMj03/zD/DidZP5ga1Ht16ralnsxE6Y95WT9Zqp6e32lPSILj+MApFdFoYnX9lGzl6gxSVIJfg4X2W3SrqiWnzUZv9NSH0rNEqHLVlS2z6VqEARJkqsVj3Ndchzz3UzijrI4Vlr57uGfFhm8M4qjeYC9yLnyc/d7XnOw92+DW5dY4FTZbFCWu+C/y5ubBoUbNdqdYFYvbv+ZPvj00dMQvpi+zFhUTfu/31VjXkhEbeqDetgwsXRoH4YZO2ryrFpQIJ2oxxsYWM1IqE28+lSwfgASm1Fzca2OML6nQA1W/ke0oM34OlwyR4d7//KRiqTbDCGAWr7i1eTwEF+YWi3hgTiB77Mb0w9/sOTx9uPAxBNZ9yghT62AkA1O9qbvF3Y3twimeqOYwYWEvYiDoTnxsD7chyyNPP0cPIrWhKYKMc/qS2+gf61BhaYdibNKZdO//KItzrJpWsFT8SRcgzpHE8IYowEebTrUCmMnkYQlSHW4Aj9kRks5xD2KdOgLWpcEKklnLDEVs8PdTrS/TwDDvCecBT6yzwE+ZP13dt7PYGiY93s+dXzBLfdAQxm7rgb/PvbC08FatrAQLS8bXH7tE6pG9QbiVNeo85kS/6QzD8ovxQlVVL1FHXKCSCZ6ZpbpFamXGsUBpPfZjc6RmM+Llbjv+0dv8RY37EzolfIKJShppUnyq1bSbHUANvuEMfioMxP41kVFKTgL52IGNsfKc3L98SmMMmGgad/RJCGpLw5xR6+y3xeuCvsfdZyqQKKY9gtvV6ZAYQW6rpv4WqUUTBwWsTedQuhktJFQQaX14gYMMPYs8NqFClT4nqlnP7epTBhzYmeQY5LADyx3M2X3iuvvmaF8lribEoic//k9uIlGDRrI4OORnM4/FW3f5vKbuQmIpxtEg0b5LlhOxX9Y/Hfr90HwQOHautngXBl+dQTzQypmN/VZ7Nns487Pz3bWnhuF4e+zN6peb1sxBQy3ijsBy5qitOQKLDqtqNdxEieKr7Luc2WSsnb7TGABDi28alukGm1Ppj6D1al2XWcce2S+KLXTkWfFu2C7EAssU3M2MHOqsWNe7hnRY11nfm1xW9p8/GP6yAZW+tPcPuqPPriB/ySYl9HbdfWxoNHG48evNj66/qPpgy74qm6Be9S5VEovNQtgj5H8ujpkw1qk8EcE/2H74Lp+sIXS5cuq+macB56aP5d8aWzvbrqseCKhz+eIrzFjqoE39Q+wJDFbkh0BaoT/A7db0CzkQOq5fz88WnQDKyuguzKRhzcL6bIVv4sZbMSpX6NUk5O9VKcjIh/h9LqRyEP4uqanIPvQL0R3XAQhl0Af7euUyWkBuu+ow7yTuEgFuOyair0GRl6/RX0QtxNaELSyEDqLSJ6UNkJO/Bk06smLy7sREmYQuki6hQFRqk8UK5ZNIJeAzSDwdXi+D3H6FH/ST3fvDW65dXwLUh8Mivd5xKAHVCWhLIZbkimN6EwsAAjBiUrcGpTiWqyQ+SmZMoBYt7o+A/VrowGlJdby0Wv4OAoddB3RBtwQcBeps3VgJWUg54FhqCupapSGT1z+hE2agI7Gpgomwn2kIGW2Izf4hUtjGJKZ4Ru0TIxfE5kf1rWCPSh80KzENsw288fm5zd6atT80gqXlRp9NG4WCeKjkkyK8k+7ZXdrn5b7GCRR/y9fxOEIItaltq/gtIezJiXHghlnGMGCQtWjAbYTw/h7SxuCao30Nw51JS9hfM5dhTbAWCe+EYSgCQZJ+u4GnanOYbO8FgUItRfpFKkbWGSiopWh5KrSJZHqLmZzqIe8rnNKWTTe7XBlcsddyd6IJBgoiwDEoxm5PJKltseQLPbuT2qUJNWX2r3ta4n4H/bu9amto4k+t2/4i5OrfEDybGTVMWbxBEgG62FREnCDoVZEEY8EoRYBHa8G//3Pae7Z6bnXvFIik2+uGo3RvfOnWdPT08/Tl83aN+DHI3o0hEweHQW4/NVlS9o2jvbHN8VTx8nly155VNHzaAy/7kYI2eQfzYBZUtpadTDMMM5EQXhzpmFydAtJf2x3b9D6RkiUBK0s4MicrfMAJAKy5VX+5aRHcu7679o1RXMIdRE6Th7LdAO4a2va1ONDKfDj7Strgynh5R/7aekTi01zhTPPqGLiw95GCcwT+PihJOFZ1u/va293XsYHaWdUeKDBpBGZw3VjSPM9snX30A37voYPTrYG7ySTpVs9CINOjckNbSUjCymuecok8qPoC7oS8kTyfTX30eh72FGEPWrJD9fT6A5ClRB3p3B19NF7Y+I2uXDriRMpO3++81QGV5XlYXGmlXUT6wv2+s8WeCDIBDz5cuOjdCpp34vR4t9kAyznumYbGmqRMmD6JLladVBeCFR+ZD5+JFxuhLvd5UuuKipkkOHMTX2xrZ35sxlDhJ2Pa9c3rMlUg/lih7QqPVkxXGJINm9Pzo7v4ByAK+mnPv6vzaHC/95vPDtwtbDL+y2F8CRiFiB92/3anj32zN7G7qQ7dzp6IDnfABDsbZpPGBSY61Q774hkFVNvbFIvGXIFWPLbA7BrQj68KoVROaJyqAhYiRPgy5thiKi7BQcGg2KBIReaPN2z/3kYIVLcQ/eAhoHmTCbao4Be37rLZ7Sbli9xBjf1r/gHQkOvfDnDdOZLlPIfCjTkKc0xGVfEx+Gt1r+74TET5tUgI/s2Ey7PaAfSaZWOT6jtJbrR+wKSg9N0zjKL4l6hk8T8uqi36v6Zm6rpKxJ8qSPIshpZ4hF+V7ibaUjApFF5TH+tQbDNNEBNSNnx/qgM8Sv88Y7WupBSOjUpj7aYrRaQOOBXOqOo7e1MOs74taeQ7AbeI52Lp6mQVUbjYdD6ShnVWBEBWRUJzehfhkcNsfKWJ6IeJWYITt2mZ6YFBMTrzMIGRpi9QPz+uio9MXto/80KqejKjrkyIJDodxZrfEfoJRAuCx2uz1gGCKcaakygpsYrHVfPfnWKZS0lGiUkmLd9DEDMxNnWye0+LwyLhtUHIPdHI8xV1Ra8yeAQmj408SlKTOK9YKR/0xCaRUlTRrv9FVBNQZhcZgxU2k6jjRGNDugshiVIBO5XaSuqynPE4LNCKDGxwrlLEwrYTmbuDW33qH43lxeWGtstLuN5TkXzSIBYeirt9BKjcnZO4bZL0pL2Inqj6pOj261tKNZAnuNs7JPn+NUUZ4C3wO2axwmGTn1zrkpL+GnE910lKmVde7mX2deQRTV7kPVrxLcfTjw8UyVsFfIiHtHCJOECulw9Oscc3pjCm4QZ9job2ugmsqKQ2z403NGc4mdALLgHDypxJEHPvymknuqsAIpyCE+uTS6Ifdvt6C/GwY42PZH1lz5I/PLstr0jxhiFRVSpRSVxneC1tHxHxwTrq34U+sFO6ueLAkET+BuZ8RzidN5mBrltHE+XGMCU+hbs4O0nrDiecFfEYA7Qs8jzl+rgaFMhCbhUhScYj7NMaxRsJHeg8ooOTDDtwVKFLoAWPoy5blgEvhyKEK/aQGYfcuLY+WJzGaxfCENHW5IIC7hfRA9QScfr2F4IIAVon7AQtF5P6OJKuwH6xKRrrsvkB86YYwMpjZfJs48CGJWuKx2JnoLUoeLT0AY1lgRRHAuiouuOSvRxdNZ1jMcZenFPD8FJUhQQkiFYaGbfBV9iulThcoUBMjFa2aFzPE4GfvzuALOJ12vCIfHGeXqAT4pWCND9mMx7TJBp8ao0DsCRyhcrbBND/P5T6Dstzblggp1NMa44IMMMeu25lwFxFmTbjj2DXiguWtHNrFt+Ketgpcxe3oM8OHBZNJracKj14Lv3Hg8OVFgajrwqkzGRgIK84wOanG0ZDnMyiEiCV3JS4fByep3+MKXPczpt4eTS+4+UdELe2xk8+hQxSteG4XMcmkwtN/YJETx4helIp3N5a8QSq2yE1Wz6mDO0AmJ1yNCrwVRBHZ/PjqGrOkJk+UEcEHarzrEZzEKl457plu83BTCT9woeCMsxSFcM/s4nSU46qsvvwkRUtXFmB14EKf4+ujuGWrdfO8KAEEFX4yXj+tDeCIhqO3UR9N8p6sqrpTyYnY0T1kx5DUFVXqVySrPk+iX3eJpPFtOs45QRVFqet2ZGTBYVYQqVh0KAGyQLSAZigKwV1dS1cGPO0WAeCWFoo2F5HwpnG22uSzTnTgvGGscIcDyzibY631DR8CIYnH4ZbrluF/sYp0lX1hihlJdWetrdd1kblRxZO1xlHmLuTPWjHuTVKYmly/+GyoCjqqI2NzlEosqHk2+ZnGELF9KMqcetbEN9yRp9Ay+KCG13mozwxpzLXUx/0im6IqBY9dx2Wg4Yk/KWu+U7Voo2Af4Vbdg3O7jva8hXc8W+L/NBX4WTdI+q4/C/i7My998xXMmg6q86oTQq02+2VLUoGc+3gxpidaNx0PypMQi0W87Atgq3l05J4fLjwct/IOhjzfueSngUblnPG0Y6Cj5qBCZp3cVg9wiyH2Mc80j9ICBqjxWkDJCeEyC1r0qUtI+IZYxvgKMJWMP+xIrmaDzNH+h6d4JokJ0AUsRjZ3F21evudZuLDXl8nXV+Td7brLIu9isZT7+A8GTqjS8YfhkNma3p2NMWzWMFCPeqV7FkjozF/AV1jSp5UTgt+BeT3mlhksRgxpAXLqfBS2yCbhOpVy+ZURQ5pSsUwZPBzgLki5fn8odiOHgV9wRXaMVAWEXaWkYiqqmXxL1T6ttM/mKs605h8PvEmQjGYDE58RTu4O1vTrQ8aYxjoHjzgx0lNVh/HyFJnKF6o2mX3aZBONHSjBBSS8rHyCPhnYoHJxPkPtXiX9vUjITRXMBHNVxQ9U06tiGT6gNClqR+BQKBD43D0jxp12Q2vFS/pWusf10z0gQWrnFuBJqvyiDjnvtkvD/0gxp/8t+8kdTcfwUeUguNnHH2ogGHBDOVerYOKj88z3x5g+OUwmxKVX73MpUPKm8rnnuIScLaO3UPwbgmiTb2H3TblC4rxnwjdac3er0ZdBDO4IIkkyMsghAdnHErekASA20FPE6KEnjadWKKsXoisHlK09XB/+a864s9kDWOqb3kATkmCQ+jV5HlbRZQYraPUM57FLVxQRgBlFt02UZTsU4dg+QM+uE0tM6bg+MmbJ7E0mKQOUkFGXK09dPfI7zGYq/mKEJqr8EfwVhqW0v4rUeBh9n2WIeKyQRA5OD9u+IoiAeBacm52IW3pJQoskifqKPYLkQw4BexD1KXND/qWLa/McscC4o36EstepAup3ltW6rw5h04yC03/oSvebLVrcT3jvjBi+GVHSKZYPh0OmbxtJSs9/fftXc2G4ti14nt4P4sv3mUq852E6fUAyzxhCumQouNUInsmkNjI/zaN7PkRFellMlZcfbDEsli/M86DOgd1b7YDTlechYE33EyqZ/Q81Ii6HeOjPVZdRcxgPJWjJ9rB/h4vrSKzAlzFfItRcQdQICU1JF4xR6V/95shs00M2fWoPtl43Xze31NQYpJ9qVkv++AH4p1M+h+HqnNaBv5yZNaHOvjsReJv99Kf8dyH/XjmgCSPkwBClU5CBTlzu6vQDMDCpUFFTgjQUMVCKiSmvhggzoOHu1fzyBdlv+hEkFKUq0TgTjIWteCXzcLvxaRooACRQnN5ulZ8cLqJX25gGzRhOdtLfJV1ufFgXxqJpQAtEvYTIQgPGyR+qz2G/zdA3Ivnj2z363Y3oxF3e72W8OBvB26m+/bvRaDG8hAfBTLAy+wn/B79wH9pZQ0bZH2/gzQgjXZHBAlUXgMoI6rfT5BIDRVnxA/E0aBPmCTIch7wBHpb0J3iEx913kRXiIwyDyEd95fvU60J5WIeU4hhRpIf/QvER5QP0yKSMacOsyMF/xk6I6KpjeyXIGgvECoZ2dnJ9DgAslK5TBWkUkT61QD8yzEYQ/THAySxk+sNvDoUyAHZ5Ustq4juX1KKIp8smsn4YUCwnQNvtM6tUajVvwwhNHwqjlOBaJvHeI7pKiLaQkBxOR9mK+T03qgW8hVj0zGP3i06bOghy2l44cZeyhWt70TWkKqultL04G+Cg61IYKnaf7uzPKthh3DlQn1+j96de18S97EBlO+6j3/ny5AF0GngqTqr6bYKXHp4QJZowFxAPdeAvGzIxE0DtN+mZb4BE3DVHJmfZPgNLVyKqEL1uBx0nsdcx/Ru6r4qGHiXOwH7rmmqgKodY+s1g+2yr+lsBuZ03N2VhnxfeGnnYI8J9GLIDoYDprcZD88mNpcTKeWt1BgVPYJiqnXIu5qfKMbjYdFzjY/ZF4CXnokVrKjpVg1mt+1yqlE7bBV1z6FusWqTSaauNZbZBaTIRNu+WMRmz7sBWDv80T65Z2ps9lI8QXZ5ZE4raZT2W2Q11A8I0IBueU2whAPbjmnIwgRKqtGiTFLue+L5s7984n9xDNj+QFTN3KAtfkXJIk14ArDKllgXuGpnz29B1xRtrSVUl5/WZWXCkUu+dSCrKf0xFh0kulFlwppPngXRCX6vcj6wGt4ZdwmUBqyekgn8gs/WNO+Dhbwoq5pfIZfMqpDp2jfU7BviovPvh1ruRN5IDCsQhegK/m4AUxaPZAS/ihelI5qpEeBtqxXxFgAgFGYegZuEgbzTnkNfUEn5zWxLSDXGTSPTCxXyCwMPs5M9Az71zRn9AGzdR4wtCgVyZaC7oOGGZIifAk0VazJHyArafhOnzzD6bTcvIYOabKDz0qVz+JtncHM+qEG3+w0/nKx/5amkbwrSnA+q5In0gPvGqMsKUmK2UQc1MmhBmqf56Lq4DHNRh+Cyq9Im1jiDDFRz5JXHVOA6a+W1um8BheHByeN3+lfwZRdjWtIwqSiENRZAp4b9vrCRVzACabD4QzixywB+kppgUk5WFY11h9/cHf4DpzAnfVPRxuTOTBzG66gLxw3bkDaNj68dFunRCxP0+fkfTwDTFwntXr4/NDSIejOlka7/FyjyveP659WXtMxdWPqObwCIT44P4dqKMo7coxNZ7sXeDWWGd8Gh9SlQj95eE5XLu+fFqswr49HB0XK7Q+zo/1Vw3RWOe14cWPB5CRj+GfO77PT/l/iKaS1ldA/KGsOxuh7QOc7NADUDIBU5HwJ6ZaoGwCc+bHAuFbU0GIPofIzcu5BaRM9lmlbKPpZP/8A1ksDfHwhZm8I2Al8juYp57m8dHMZVBUjLBF7QteltDOHmwhmE+tcARisPpCSBB56dmRHXPqhxTUBHwt9nZtRKI9OEPc1KwPGrsgt2E2j/b570jGJ6BIdPsG1jdqhw8ctYeClMT1FbeCuqTVwNEiaV2mrNA05qGP5n0w4TyhFzZdYi3AwTDOx4O52sfmkqNVxi1dnE6kXTUbq5EBF0ik8eAYeZMQsBjQlC0j+ZMwdhmX0gNOHGoO1BOCnC0ttb2CwxTGAWgM8+NSr4jjY9aoo5McIhe73LrUEEjQuSAllYZcix1ZaRb97ovBm0avWbT65FWvW8swr881+viN3fmmNVjprg8KlOg1OoONovuiaHQ2iletDmyvzZ/WyNqKbo+1tVbX2i2aZFudpfb6Mi5mxSI+7XQHRbu1imwAy8WgK21abS3geaG+1WZvaQU/G4st5AzYeMS6XrQGHdb8otuDC85aozdoLa23G70CuW/hztZEJ5ZRM2JdXvTQUHO12RnU0DCeFc3X+FH0VxrtNltjdY11DKPHjhZL3bWNXuvlyqBY6bYBDtQvFpvoH2+P2hpGt9RutFYfFcsNpC9gH3tFFxXJIFlSu1m8WWnyKVtt4H9LA+hpOJ6lbmfQw89HGG5vEL9+0+o3HxW4qPY5MxSWZKScXXyEUqgHn3aaWhFnPl8gFOHvdYw+1FksNxtt3oD5sY01lK9V2dDpguw0Psd64PIrGyVQQ2JO8+/uF5Ac4VkDmjk7ZBgOtPJ0r5VfiTPBcUSBw+qIbk8F/p9M63Y51q2yq9vlVbfMqP5iLvXXs6hb40+3yZxuiTPdLlu6XZ50FUOCsMVnd4tFhmN0gacCLzcIRCXOhLB/oTFIW7XH4eHdu8XaxRmg2GKxgeQRNulOZF01E9JZFLLZ+AJGREex3Di4D8i2niEK8XaBgtDOiSciLAIExKNNW/eLbmMkYuS3oqM6hi7vCAHwHyP1oo9Uup+KMB0eIoHTBFmiBWHXvE8sBXJgBh8nF+gtFVoHZI8aP81PzzhrtUL2pvwdGWIYNru+i8xjYJ3HRwfCpORLyL5sUWKVWalEBwvkVtz5bActUz8qdckoNkJXeCUGFwFztrRmMXNznDIFlAGnOMB68eOhdFKfc0xmwQUP+MDEofxbWZCfsHgMhWfUpfgJD/2bSp3K3GSdSx1T0cz3TRH9MDujsw8AsOINgB7W9tY1cU8+TnwPPAyoOK6TuG+hE1IqmyVmCAytRdoDe6YzMrQYXvKWY87cDvN5FGLC2EB3AncWQ+ulU+IUBaUSTEBWLRmn2DTLxECXL9V2qyz9XTisd7HdJsNfmAPxHU7yydkB7j7yTV322A9+rLit4WCL1EsnSRkWOT5smLoMxGaDBxEXIC73oQIXabcJdAzvVR3Sps3f1vxdPTeoezAKETRPIUR+F4YCmQE3eZEEQDmnzLRAEBbc+EdQ2oAIpAHAVKN69OWpsIm9IR2NJd5ePH+kKWwfjIGNgW6Mqnk2etLnxwasg3yvFC3gIecZD56c/JkEqsQiKUARrXA0lm9RTHEF3HrvwnRBzClaMNGy38rW9x7cm41PhacdTl/qPqs8G72nYdeTU07/4NGlWh48eNBgFnIQnaFzDT9wtRCpr84WabCWDR7zCwMiPo3QERgmClA4xDYRIAVlTir8wKLs+qkfqrTBIemIjTjF3RG17UnG4inGA0OiykKVqUfRnP8qs+TnoDiJRzgeHYDYZOprGGf1JPs4QajIAhwXLoR4PovXn8Xrz+L1Z/H6TxWv/wcYbM13mIECAA==")
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: media
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 82800
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          automountServiceAccountToken: false
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"backup","retention":{"keepLast":3,"keepSeconds":2592000},"deadlineSeconds":82800,"from":{},"to":{"prefix":"backups/media"}}'
                - name: FROM_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: garage-key-media-from
                - name: FROM_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: garage-key-media-from
                - name: FROM_ENDPOINT
                  valueFrom:
                    secretKeyRef:
                      key: S3_ENDPOINT
                      name: garage-key-media-from
                - name: FROM_REGION
                  valueFrom:
                    secretKeyRef:
                      key: S3_REGION
                      name: garage-key-media-from
                - name: FROM_BUCKET
                  valueFrom:
                    secretKeyRef:
                      key: S3_BUCKET
                      name: garage-key-media-from
                - name: TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: offsite
                - name: TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: offsite
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  value: us-east-1
                - name: TO_BUCKET
                  value: vault
                - name: TRANSFER_JOB_NAME
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: TRANSFER_JOB_UID
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: transfer
              resources:
                requests:
                  cpu: 50m
                  memory: 128Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/transfer
                  name: program
                  readOnly: true
                - mountPath: /tmp
                  name: tmp
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: media-transfer
              name: program
            - emptyDir: {}
              name: tmp
  schedule: 0 3 * * *
  suspend: false
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: media-rehearsal
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 82800
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          automountServiceAccountToken: false
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"rehearse","to":{"prefix":"backups/media"},"deadlineSeconds":82800}'
                - name: TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: offsite
                - name: TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: offsite
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  value: us-east-1
                - name: TO_BUCKET
                  value: vault
                - name: TRANSFER_JOB_NAME
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: TRANSFER_JOB_UID
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: transfer
              resources:
                requests:
                  cpu: 50m
                  memory: 128Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/transfer
                  name: program
                  readOnly: true
                - mountPath: /tmp
                  name: tmp
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: media-transfer
              name: program
            - emptyDir: {}
              name: tmp
  schedule: 0 12 * * 0
  suspend: false
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/component: transfer
  name: standby-transfer
  namespace: garage
data:
  transfer.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"transfer.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9+X8ct7Hnz5u/osXnxENLHF46KNqyHk1RNhNJVEQqdkLJdHOmSU48BzOHKFrR/u37rSocBTS6p4dSsnm7eZ9ncdA4CoW6UCgUlmaTIptMx73OdOnr373Lx9nJSWdc5NMie5QdnP696Ezb8tt+7RZnL8ejS/8ZBb1hQWXFeHptq50X04OrIZU+KSYdX9uXU236Nu5dTkfjcrsX+aCYVDXkj6oNyqejg7OgOpdNry+LgzNb8yKfmE58zUtbre2/6pl0RoPBaPjHQ7RodU7vZINRdzl79G12Nht2pr3REFXGxT9mvXHRWs4+/C7LpuNr/jfLxsV0Nh5Si+yf/8xaa3eyzulxaY7odfl47e3b5VaLaj7KPmTF+8vReDrZzj58zD4ut81PGZv/a4u+xjgfs04+7VxkrULGBwQX49EVD/sow6BYO9T63Uc/o8trGp2w25qO7mRn49EA1d53isvpnayLReEZUme9s6xFn7M//CEjJI3OuHb26NGjbGnEGFyiyZW+WfQsWaDORuOs1S+m2a/FdYaqZTxQ4+VlriwD39Ir1u7k/T6Diw6WCR7q6BbGEsBtw8wTqa19ByjFYNsZVohWDuMco/gt5jycDYpxftovtrNbLZo5cBJTLwMmwy7TXKla27fECgmC3YJPR197bE9He4fPCdNYjztZb/Ji1C2e4//vZNN8jIEYpJb8jWq0arceZcNZv589dtzY0lROPQESoo47ejlbgGB1Nds/AwEUWW9AFFKMMWTWG2ZDDJmBli/zae+01+9Nr2moIsOqTC+oygRVplk+zACudHTWw+SmF/k0wypkp0UxRAfDd2COoos5Znm2a3mDq84mveE5Sr/LT4v+ivRhR6SexvlwAioYZK1eu2hnSycnxQSYmPWLJR6BxudRJsAK0HMhf0pHS1jTfNYHtWFkmp8bewnzQB+WJZaY0srTbRM1O+zTOt4yjEn/tj0wjHZHQbwud/zwREvv8v4MBMMLqiloOp4RNWBlTDMMiUq/WwaB/A5zIKBOBNrJ6vWoMx2t/GNWzIrV3rBbvG//fcIkY6TJCVc44QpMlFYQtYiflub2tdQyCNlgiYF6G5YVQ6lPJTQuoQYDdfr5ZGIqEuZXZbpSTwqGxfup/Q2KQE8zjD9ucUU7iAii3qTNpeg46MZ8o57o06jXzdbsN+Ik/NdD9meDgxi07OjgycF29hqzuRz33pHWkipnvaLfnWRXREGyFESZNEEgJlvfIFowXfzXyUWRd/3sUDDNe/2gYNL7zQGu51uaaqdf5CgOJ5KBRnhpyvjhzoRWwfLFFYNoqnlMkSjk7hlU3d4MyxBbXFJvvq2uUfr4MSv6wF25Pxpnwa5CRDDKbt+OEdEFaRMiyjjozMbjYkjwewhCDNwyVcL5i8SthsPMxP9gNEVUyNCurPhSI8fNiELB8VzMWsckYEcMSTrCXfojQUEaOx6JFAN9Cwazqsa1jFt9dXx4PTgd9ds9KIEc5Po2aE+auB7pVxck1FtJtF8Tg6Xxw7hxHdsqIdYtjAGnGyFl5TgaM98b4yUlQi9X+r1Bb5oWn5cn/HGe6Iz7WFhsWuGUENtWElC1y2c0zF22IkdDQUsHdoyxsxyVt1ovZoPTYtzuTfaH0+K8GIf1oa/Ub7a19oewwKHh2CjSH7/N1mAnaAIlu5DkzBHMtb3xGDJsae/9JYw4aPRfVNNfSMueFlDmUG+ARgy7dZgH3Wx2uVSScMLEVlfRCIwWLwqJ3HIYhO+K3dGMKcORuRGCIr3EQvMgqzaaQQlVPFqbmYYmGtCnfHPixsOhaC8cfzwbbmD8fHI97MDkHd7Bgk5G/Xew09rtNnTIpBoyL+hcb8UExgLNx3QohuewZfsKQDIjtaSV+uC3EmbMqxwULdW0GJcNgK/ppSChVSmkcM5GLxGYDSYsOLW6jPDVPgXXtMhUxR4i1YGaSoCI8pxgbA16k6JtUaFaympr4vkmoHIQfR0p1BKDRtVH9SVC1HkxFBlqUaUxRNRuwG/REhL80Swt0pJIcmO6v1I76x42SA4MGKEpOsSOQM1M7XhUHT9dsk7lf5fFsAsDqb4Pj+NUF6wNmefDDoypXF52uyyRyRQtSQk1Ru05TEh5pQYxUrdGh0zy96v93in9G2sQFM3THmFrrzuqVUbLboxbaOMplTq4zMcTiNpHzrXQkpZ3shG2t2XdT4R3uPPTS24W1C2RMXXvqmIE93dU4XCK7SZ28FRB/tYVZC/q6uifutrznZ9Ovnv99Oneq5Nney++P/oBde/fzb7K1tc2eCmsTjydnZ0VY1qnYze3JcI2LIYlT1tLk/NB/0nR6euyKQQbWctBWX5OngRd1IU2hq7TRXD4dPbB1XFVW/7dqHutywEMlKsuyafA9WncXkr/QgSvizvdfJoHs2GX15IpeKsxt/eXvRdH5GlS+KCJxmAWE9pq98xOhLwsEba6wFYOBok+JbCRQDfkzRConGDnFJTLBGfToL2pHHTZH2HbHpZRtRImygXUslRakKESrkhX/wT9hStmMBwNPyQn02XeCadPI/ov8aI4J1+azxRPivEmrhSsSz7skD/MNQvssAU4WEtDNiO5KlkqNJQyO0iMfif81DKVVCempP0Pkonmb3J1LRmppOuMi04BbcHOw/JX4dndi6Lz68vRpMfIeZRm+3Jj0MCINA3ZiLAayhUwdXyj/8LO/eDEV1Ch3R9dFeNODsnqJxOWo3HyA1F1uc/+CDSwW9ffY7Dh6Bn9pGpLcPDg9+tL6GX+nQZzkL/fY9FhLd6ajwD43vrGnH6ewMt5UdWPfEQ/TsJqtKfAkFLbaWKpCVskixw3aLiK4VEuFgPVWf0q+++Tk5evX+2dnGRfrYZHB2whJoiReY/ILCx4NYIf0BdO8itTcpbDW5EEU8+KhEUlfQmL4fOtW/JnucpwJOKDKxmejAnK1klMCqzPhyeH7e/2vt9/UQUCLxpsumg5w4/lxlAP+0f7e6QiKvp7HOGeOPOn589ObEvyTpZruK/lIUXqP+vBDA5pgSSehv39oD+ERazFnMOpOsgxo46xpi/0eF7OxR3PYD2PsEPdsfqHdSy6xN5XPCnpUWvbZiUC8AA4yhrngZTTHV/aYjqBiChTTyDoIw2n68qP0Ifhrxlj1J8N6LviUg9uARPXjgdP9WgoCrG0SWcVFayChif4oI3QUQi1U4lPA3+SBijLnvpjNZLn2ronLQa9R2d1pP7Qi/7qFSMO7VzPdTPBsUxAdaq4ZhYERR4RtDmjok89OjJBExpoFB0MtnpQ5nn7cja5wJ8J4PMayB32OqRBRWE/K4bn0wuntRWcBAok/E6fVBFJyuf59IJkPjNtSeHegYWtALKtO9NZTl5HRTxqonxESJ+NNd7uMzhf49M3WR//3L5dRh3qePI8Ni2Pe2/fmtYkMNVwsmLU6Fs1n3ifPrnq8Tmm7y6uATuH1LE3/rejz2QIQYcckdejbAXZ/52Cxn+Ni6VnMT7L3RKPsXNe85mxVD2b0u/EeMH3yOpqAJMxZxsCZY1fryBiVVXSSFbfNYbLHIYlIGKfogfnObbQspxEMkQYdFhbdIsuTKjstqU5WupwDC1M9N+anh0zuEIQcjGstJ1pz5ren674fptavANAH1vM1cyess4VbX8KOyaYMFrK0NuuwDrrQ4bVgFXHS1rHCV2TIlxyx/2fxDZ1DJO2EwwNN4ahCZfU8keMVLeNCzSfdgGC5J02iiCEF5W2c5py/R71aowTHP+TvL8DuNQq+uKTnLQRHBwaJYfiBa/sWh85MVCxYa96YtKq7CkgvHjmse+K+CJ0MoVuceePsmE4S7DsULK03A6b+UAZ5XhT7ZPApm0PabNc2zaYgID04zjnqBvv62kjcgLnc94rWLxLePqKd0LZ4gkhj7crgSuk7ED2gke56Jp5ExN1K8VatwDoA5iqspR7ZnffIq6lUJe9YaDjCXP0ydoI3z7KAnHjayAciq37jXv3aLJctG6L7sZWgZnA0mx6trJ+H9EkaWdyqvu75e7v1Xd/WtV9KJeieW66cezQmw/jode3HriiDVP0cD3JggTLVqVMjMaO8BUj4f5aDIgvMGDc9+BvmiqfbQ1Koyt4zPC+wIx+f/OGa9QAgaYCEy/5fbgi9sxalJYYIc03TbyDRpDUeQdrOFIDLtXa+eVl/zqWqXK8784XmrgdnZTnEDe4GxHbFH2lbWbyKxtbXBwoGg1FezSE6KoSurDzcNJI21oWcHq+1d0Znecl6biqS/Enw1gN1D2+297S+rM0NrzssCvKFYOvIhtLdZRCaMP828s7F1VKIH0geN0a4BARpgzZ0cU7fSToTu4qkKtjU92kj11XwZY40OoMeNDxRblnpvVEOWN4XAxG7wpsAMmhRId4E5pseduRhAtIvChXNTMpfdFsb7pk1N7JLuLNRjjDOKQv/IoT4bPe+cx8Z8+PljWaVkua03FzYCSGjrG4gl5YFXyWPGZ1/decoCZgsLTqSNUtb40mTxB5uObGdpdPcGENYX21jhPNEHKMquEOsAkLhVrvVtCk7LJQZw9N7JbYeXHLto8JOw0pdRUSmdU8laopkGcKWvtnJXqMRKeNGk5JqaTlgK1RcUEfkC30r0HBByOeEBQtilCRch0d8a4gpp8S4UiouEVVECyuwswN3fQmlRWjGjJYkgb1VFVlRK0Q+2okSURkI/qWUIFBjtgrXqfEIAZCBK6POq01immGOCmRluskTVqGImTH5euG1CXbPlZvZnedrpmyVxPDsAk5HWGBiS90HE95oGj3bqlLWQS1NBOZAZ2L2fDXmGS4kKPb6A9j2yb2vQK8dFElJxqtK/Rs3t/lUT9hYX0vDVZWVZ63tBVV1dpWkHFzAnYC4T+bWslz8gm0x548ZXXBNECEYz9EVIU1y0ohbaaAULV5x6GluLZBVh1t2leiTV2VrVNpvfHhBULHKF5xfA5jBYewdsPH20ZsXI7dF7pbhA3MznicX5vtgYTsuRrR6lDX7cllv9cp6M4S3SCKTTRjS5vuyBANQtkia7mkehILIdd7qCe9DKVVpKnvPtk52hnTiqz+/OaYf705/mK1p+s8Odg9+uvLPVPL/Irq0LHoi53ne4cvd3b3yL13MZ1ebq+uXl1dta8226Px+SqqrK4/fLi16kNEoh5eHM7rY2NtbW2VD0dXg8ZyAsr3vfB1OwTnDpUNcQMsHiLABEF1SGE6NMvj7ZOdlb/lK7+9ma2t7a6t0D9P7vN/t/jHU/7xlH9sPH2K/24+4GqbD57wf5/ix/pT+gKYd/ED/+DLxhpX21jfoi+7a/zj6R5+bK6trePHkwfU5ulD/vL0yS79ePKUfzx9+uTtagwyRVj9J0NMg373gAbg72ub93mATRptY+3uWvtNdyWclcRS+KX4r/8RayFQu9X4TwV6seVwTpne5McLKCHm2hZuNJY8ngiAIpsS/0dB9fLjDeSv+gVnq//1v7yntTzWnynMoGaYL5e+VF19WdeVxCrA7K6D+luGLJpjTac4LIOHYYwLBe9xDTXRL39qo69pXUe4oze3J+wZojpxd+zS1yfSHH56tHNEItT3xxE02NXevu234IjfxWEab41Or7HZGI1pBzTIx7/SVUbcWTHYCDs5+fGH/SORoNX9JRof7f10VG4g0cd9KHmYgUFdCbP5a7nJH/LBJd+emMw6F/b6GRw7L/cA286fdsotvvGeve+hGZ7s7T5LVLr13bOdV9+Xq578+fXB0d6TyhY4chxlS6f52H0zOjLVwnyKq9aMYWpkS6urp/38otTyyVGTZkvZMUXJp1o3H5s6WcJsXaXdg+fPsUwnoLdXR/svvk/1QbdXg9rJSqVaWP4nVT2uZARNlmyTnohrotqQsZOqK2bQcTYZDQrYqcPzsEklYG+T9U42EjV91ZevDnZP9l8cprDy+KJXrnfy3cGTBFNQZbrLO/YM55tUopIaLXGrpexxyElHO6kGsMVHCiG25snhs53DHyrrZ6uucOfo6NX+d4maeVSF7bRUPWK3VN2Tw50fRTZVtcpO4nZ/2Xn2urL6o2Ttam6RRoEgCBruPjs4nNPQBk1HLV+/mDNo5ZgiQ0/+nGhJCEG7R0t/oLC+ryuGNh28rumA23vap1lWUM+qX2RXrXbZVnP88a0Xybuv9l+mOEXCCr4NJJxU1rRf1cTph+COh4709J5lXInunQ9bDYJ0g4tFg0sE6fxBRcufw/MPw8MXIAQoW/pGFRBWt8nW8UU5whtR60u7Vt6VqANP/9OA9UU7e/3e+TaOYrdUWd5BKCkVbqrCTm/cobK7qux8nL/jihuqkJxqVPZAlU17uLRBhfdU4Yz2hesP7/ui3U7R7XHhQ1+4dwQxtrGmAMRxEgO4sbauCgXAjTUFy54BEIa6KuRxYWH7on3XoYJv33aoANx3HSo07JsO1YRfmAlvrKmJHNhR1hXYB2aUdQX2gR1lXYF9MMHlfwSdbKwreA7sOOtqNgcCz7oC8eiHg1ewNTc21CivHTgKta8tOAru1w4cNcPXMsiGgvCvtsMNNb/cFSrU5maUDTWVvGBK3NhUPeZ25A01l1wIbGNDgYi7QIKHDQVibkBU0+sYAtvYVCAWFsRNhcTCgLipRi4sOJsKjTBIUHJXQV3IuJtqwj03hIKvZ4dQAPbcEAo1PdOhmjD2tjLhu2oiIzvKXTWRkRnlrprIyI5yV01kZAnsroJn5MZRsxkJPHcViJPfZPU21MjTi9F4iLJ7auSZBfGeQtjMgHhPzWXmQFSznsnA9xTU165DNfK1qadgpjwyECz3VW/YwKHkgYJueDqBoF2/r2DrIaSTJNJ9BVsHrgUqUmBc4q4IQuDW7yso5A4vFaohrqVEQXY6fgedTYUan1AHVKTIRcTlfb044+4ZzUCB288h96lMgYtdLZUoaCcXhIsHCtZB3iEQHii4uoIeBdQlAtsGBP4DBdZkdrmOoi3VEkUwsdcfKFBRtElFmmeNltlS4A96nTGBv6XAh/M4pyIF/6DX7fKktjS6je7Y0oQ+7uKYb31LTWJsMLSl5nCGawzrd6lQgcyFNI8tBTQVblLNh5pGcNl3QuA8VGBPe/CpktDUKO296wk3qcEPRAVvajEwEmG4qVn+sJPDckehJv+JK1SY+CuTyqZeurPhCKRyVytHYboHWscYZn+g5dtO//IC+H+oNcx3uGtGRQrT3+eDAZep6T4p+lJPAbJ3Oen1CeKHWpv8zXSolbyUKAQcXUgtrXP2R1KkEP8nuO25TE3iWT447XKhmsXzGRWoObzgAjWBn3pUoPUtEyhBrxXNS66mYH91AQp7qBXUYe+c0aP1zlFO42lcv3bI0aro5QX1rxXRrpQoSF9OuCQAtTjnEbVGNGuphfmpIFUL83OzlppKu2YttXIoHLhaSP8mHWoBb0o0d5i11LTck7XUlPyrWUutQvp2LbV4HxAq76k5DLlATeA9Ieie5jG3lvcU9JdUTSuAMa+lFv+w4Ac5uOmhVgBcSGVaAfICa+k/cxjTGuCSl1OL/46UKPDRkEoC+GWBtUpjtE6uIfMeahlNw0KzP9QS+bL3DiVaqhZD0n5bgYlfDEyZApc8MFwa2N+/XQ3/zmWq9W9XUqQa98cADkVaIvelSAE87LIpshWYygNXqIDuT1ico1D36Aq1ojq1hQoL/a4p1EJl7ArV6KeuUI3ezc+Rw4ZL1bSf+FLNaNjVcZkC9KLo93uMSm32IgBuQKpsKzArkQSMIuNRqAB46QoV3fUnouNQqs0dV6pZc0SX8bhQTQBabsLja0YoZqSatzY1PfcG+Tm1vqvJ+aroFWOa1F1tc2BrS13e1VoJ1wdJ32zd1WSY94szJuGte5q+cOOfUHpP7zVntkxNfmzLFJhdW6agvLBlmu1M4/tadPdxtkxlWrrMbJmir7EtU+TVtWWqvwtTpnGLGEkcEKP0gWYfWD6wKlCmRi7eI7SQC9XQxeByCosOhXqLgBg+yIetB5qHekitwGUKi7APTaFC4xDiBiVaSo1HsHBRpsbAZQ0q0nyCyLMZ7B4Uai4dXeUCttabWP0eTJCtBwHxIwCUyxQwPcoBxYV6H0i7QBTpPSTZ4FsPgu0P4fqB3vx0cu5f68DOTIr0notMfBQpcNkrC9tv64EmhUmPUaC5AtGADJo2sEkq8yCa/pnztrRzgi55QC6jUJO+VFMjMNNtabk6mZ1SkUYQbG4uUrWGtpqewOyUe9P2J5pKmVrrEZn/VKgVNEiHzVyUalIR/t/SqmnCFvvWw2BiuFlGVB/otbEr1Ex4hjwGtJQP9W5n7EsDSUHox3GrKkN2TikLiPI3VrIaZZcQSJgO9KJez/7sVAoVNSCdHCexRamCs9vLB1y4uVaV+Iju7obX0ssh0pwENgzSoVgP3YpzvIZR6RPOnCEBhqhOB6mS4AxHCRSVAr9Jm1Kd7UL27VL4E65Ib0sC3bLPkvunMV3iBnUDx97o4+Sr7nhTg+wKj9VffHnPRRm5uGEzM65UOugO738X77D3NlF5ajR7TZA/c4hSWCLRk5Xnvggnpww8+bjounDZUwQOlG8r0w0r3F6koAIMQv/ijiadBq+2Hm///M83k2UbnPpm8tUj/H/r+MslJD8+/hn/3F5+s76qL1XbMHXu9rH8S/dC5lzIGCLNbN5HrioLLCXr8VGx8c2MdGyvvYZREXRs72aZtgiXdBlCWssIdL/s06H86vHPiKhYW3n4dvUc4frlW/l+GU1H5vCcgpQpL5+dASVmDhegnEXTtuH0nCkMxJ0qTNseZIyaHiIgoog4BwIl1rWV0/cIgzsj0RUmBwaxKO7grN+PbnWaTvyMXUVKJ8xZmktfgntBpYUMGlgAKlcLEfc9sEzxk6SmMsmWHG84dkxFQN+K0pEQqkopchh/FL5Mc6FwXIqckkt/CA1LYqPq4nO8ZljcFD/zKMzU4ZqWmoOvHcsYao3BT1BrCLFM/SnyoVLa6tKl2/DOxRLOtUyHjGYfzE/RkiX4bqO4O0KWD8ooLaLDLa4EZoYdxMCDlV1yn5bPK55lqWuqKWkcXjemjHGUcDNNDC5RiMlpsFx77TqU9VHPNffP4x7LmsEBQBoSf+I6mLsUThlP/FVpB2lFxhM3kVJiEsllVtdRAhh/Y6I0Lwcnw0e/YuxSqhZQGq7q0lczNS7RccO2phN5YXUny99MbrMUz/SVNCvOVIbbMlGEeRHCAOOm1+xrUskgBOo2R689472qJmpOJQOOeDPc5Swy4VeTWUa+w+iJvibTzdgLJ5JANrhFF2dh8gkGE2lqkvfwDDZNvUqEnoHe+wKA6xJm9gSbbY2ZCO+2RjXA4W+IXj/RcmPJpxs0qdHu3RTzBTkMTKYrEq/llFhaDinh6RH6emgSalFgMTxr55pIg3E4RRVpEpOkSlmD5Y8qdK6qHkW+xfQY5gF5jTy0Js1wfKGzERvMy1nnUomFRkWZ5MLBfdIGjj53NUP97H+HV2QbkmpqsRKkqq5G2SR/rOzVIxu3bAdNUgz6ZM8m0fMp8pLTNCm1s4cpvRYhuVDd2vUts0alegRASBxXxQqRZbSsk7yR+ak41JQcl7L4Ic95uOlDDexwaOenM9u5hvTD3p5YyXAL3Sd7C/sJE83Jrw8c0L4dQ4X7EDbhmHnFZaG8aehFcqYZ0PGjLk+ZT9HmboHo7EvJBChhkk8asdp8+AfNsUX/UfOKd36UuoaquOsuS9uatqjKP5Bfx6wiZbNZo2sqSxicmvGWjprTxRPcCyo1vhzj9jMl5LW94F5LWAN3sTgvkKuwHmWrc7CTIGNzmvcGvACRQe1GM1/1zRY7TjorjZEKH0wXSObD1aszgeFCtctOh/dGYF8IpkuvRdAUPNQnJ3x95uQkgjx9V5woypOkHSK+VoQBb34Vuvzdpg+Qb1W3pBOPUATAHgt5lB4QqRQx0rSxiEml5PMZfhXH+8I5QieUo3PemRLVk4AhWrJaKN3HSAk0mA8nRCwl/6reUDYQX8zrdLVOBEcZiMR9yZDFh0AX/R3XcCw+BOrxZ3w50fZQxdYmEZ30YrfS2qzROCH1G1zKKuc0qNrFVu5keTfL170MqIMZvC54aeGUwmNINZP9Hd5MY+NcspOF5rkCNhokTnDg74OGcweC5sxeXz77jPOnq21zMBBce/tsOIhnkFTscSqJz2VFKEvPaHgg2ev4VM4MZwqEAbCq0by8F9LDMS88idEE5prl3kuYG5wE0+FAM3hilDDDQ6D2FBbjppXd1euQz9l9hQml8qFHCxfahGqgsr6Nq8WUHKjKCsuvoVwvKUqTxdlPalL0z3axlUr4yBuI/Fo2qtAJxl4Oc3+AYOtVAdWoUwX0fTYmi9QQv+uF+TJUdZYdzZC0+zbtSwlKK6VdhazDvlekmrs+bISeyLA/Hh68YDMEufzPrks4CTqLb9C7GSYRpNn28wkvJbhEaRgRxLpCPsQo0yd6pkb5LO+yLPgq9ywqi39CWlrsXpa1DrBF7/IxOVz6u0xlLiv/1thMpeqs3IdVZ+00l6HfJVsjh2cIjr04TVusd8G+x361j+zhs971JHZeejNXssIqtloJCktvucqsKPWEVLV1Rgeu+I9fkir29Lma4+XmOZQ0dWkPY6kiLmVQ40IAGhJCCIqyMYkD5C97JmOMqVsJyXFTS2kx+cGfQrFREhyIszCCI7Wmoe1QrUONLyDqe66WDBvMsS1SroxEjnaQT29y6BWXJPf3vxMZ+N2LAqG3MFZzyAkM7SgPJCgjWQtLpFesaBElPE24qzk5MunMLo9gEyOnHXLB4Gx1qZKEozR4oEHLeT5GJDNQTbW+KqXyXga1rTfzKOnznQA03nxXWBjR1ty9wRCinSVMcMwussQk842Zrvwkg1yvC2gwtSsoNyQP9zzSFfMnTrlbdmCm3UY33Kk34puK88AGblhrilQd3fr1/7HojeHcpzA76Z4FuybmxOEenVl9s/ptIO/nI7+Zb8IkdC4RWbwgLL3nUZBQo4Crd5+2E2xPw1nMW/im9FmebUh8/9rk1sauj8xGa9zEzvG0gz4SAHXeN99HM+d+CKYQ9ci3rhg5lHemVfTUAFu68pZgxVmbO89yxB7SevDEpQbVPKuK5yzLOyjpKzLSp4E9x+nQqJqPBzFTqNmtLAJ4UiKWXgGoyntMjzNGyYEr4OC4DAMGqW0AEnp2UlvDCgnSiCU/RbCUmblEYy68sJZVzOpPNpDc4dssov+qQ6ZQ+eNV8jROUhzIVJKqXan1qY+3+q3Vqiz+7pW32hX7vLvPkheCE0bKlpRYodqXdtONKG+9vCPhMtpc1SEn2KqqralsRYeNN50xh5kE3MlXs0KLtpo0QosiaXwsbGbMY7GSGcLV5fmyqtdvJEVV6dWykO2k7NkuJ0ulP0MjMayME61SASJ/owlrYnPxvtJ5pCrCKIBS5XlmSlT/2e5C3aN6MkTHYs3WCidmkNRBvM/OFOkrxYr+r8j8KddE3kI5OCgZStGA7QknD4zf3gGm7UribWvTOR4tul+uJyuCP3wW0qhaUk+l4VhvCId+PKkGjrBaik9jMFwA2c9rt1eDKGBBc2/yIn+BpBYIU6OQIx422uiQdDPdShU+QDd/fputr6/fxf9zlEhvgqBUCubiHhso4/0hR7PiTh3iK2EbWI4KDQObwPgPYcgkgwRl+3XdabgOrYesfDnC5RGGriZjmZ5E4rkKWkPg5KHFASe+dBjhX5sOP3iBYYMP/Qlvj7J79zYe3lMf7+HaDD8FYb7fv3dvUzem3/fVd4PtSuBPCzzOypnZDjkzm0N1kC6NTTnhqG/i8IOSIHWZwipMmvEU2jzxVp19XC6Z4xikEuSPa0ArL0bDFZ8oDTOFEi2QkXaMQ7wGOz5Yq4vYZJVn/EYicapfpOyO1YZ7fz2W6eSPrU4i7JpJFTOIvo9QouzwMfYSnDojcQRj1VOuLmsvB1mlgrr813naRWyDpEaREK4Gsde7+ZDiqCW3d35G4kE2INkOp+rBnbLMvDlo87a2fWKmZNC0zupM9M/pfJJAqqjJyoTOEjTne7Mhc2GP5rtZWp/bumo7yf790FKIow+F0syDzOUHSu1Oj5zsISgMRkDAOB9IPoAVMwxzbSBF5mzPakKI2Vnt4K/yfVgBcvt22RXuk2aWDWcdfxy3VRNMvGxZc1ofNou7rTq4rlkj/+pgIIri6fBDfCYgNn71ruLlVxU3mwoAsKibIQ/q0wT6OLoKt07jw/ny+X6Nsim9J5jsUk9OJ8r8F43DOTUTGGkYBp3AlDywBRVIPNujPWT5lRDDjB3OIi9Ov2/4uMb8+ENyDZrwariq2mNdHa/fnM2aslsztmvKfnPYsBk7VhFsuqxcknL2iPTGhVw59sLjRbTsWBRa9bmhMIHFxQSWorrExlrTovFcppagodn2CcbbnGVJGXUEvPK7mnmqF60Vc6XpKmkIUqS+vK8xmk0nSNqTQQnz1QO6lRTZgVVLrBakigHTJqLJ8ZgYo5pik/Q0H8r4d61wM9ke6+iuGeEEmSAbr3/5wKI0wRtMx+ajrJ7VasNZuQyanzAjYt3bqYVrdp6yIAZ8hubq2d9quqY2O3MN7OdynzT5Gq/audVu3Ep15Y6mey2AVPYC4iuxXCnXYpnSPAifi0yaHKulBn7ccGCXfrh6YDIl93H9JnKo2mKTTb8SqDIUVec0dBkV5yMQGGVgoutcof7AUT12ubEOSUtX2YjSzanSa/QrlRoqpebJTqLLRvzMCGDrLrf/Di9Pi+5Kptm1mcJfgNvj45zFpZ1LtF5nnloOBVRCXCsrTclaMn7XPBA+GtCDLBVPcTeSEc33DXpS3VGHH6NT1o8t4tg+bGGDy38GgmbTVmnbqydlh+Mlv6VdjBrhny444/r2HOObjF9fNW/LyDsIKQiSgjM82a61sJobWAwKp7nkWN2bG1mV0TryEHfdy/CedAmYG5Pk/Afwm6+Qe9lnwTWqpMt66WrpUq2mWeC5S1m33yvH+rGvbX+IdH64GDTuAcj+Ncco0lm9hULlQNAutspYvzopa/v8BGFTVrTfJkVhOkoFPev5qHAVK14+meDmKAdtI9kHXBY05Uxq/WoQ/pEyjRITSdrqc63i2tY30n32rYBKc9dN7LMZvYSiBHFV+dnq5lw7R/vESbUlnybfZtRUQeaGzRR5m5Ia6vasGZ7nN6QKpUsTlKeme9x4z12rwxvzUV3PVXw0l5M+ab8ePWVTQXJ1CF2QMdK0voB6utH06L2daqp/W0v19dTUHO6SrmjqCvmX+tCaC/8b4kG9VrSgkvgkPr8pmfz7OGHBDUIzJVE7TfuWUzUnLLiTu6l7zu7zPnnhonenPuvE6ujVb1TrU0WZenM8GLZWUmOk4+ukhVKq1SNVW8B12+1F1hDYbeqjqHAB3HTRq+w0PtJKGzPJvebzvI84jgGF4xrM1lgnwcw/ferlnV8Db8QnC5b5pvXn8yvJq22JwNL6Q8vEkWVaUzc9o7zJCWWz88lmp5NNziabnUzWnks2OZWcf/5Ytf0QH8bCR5GNza3I51KlYhamv/k64iZwnZSyG8wXnBaBGLCx7Ei5n26MAzxvuOgWMFBXcRrHecrKvHEetr+x546diXNdd9Wutht4RxoRiF7XTyGKfydV+Jcsqwli4bOjequw0eldff/0mubCGA7OrT7Z8Iye9kxgz/nDg5MxKJ8Gk688wvj0g72bmuzBLD4j+uZK5bQ8kmzNFii8Ff1E2D0llMJsJJoOUl5oSgBcrk3TLgusMpM2TYscQZ4QZEnZZ+L46MI7Go9nfDZConVud596fLvwednn9Kw1j4tp4B5bkIdiwkf1T2Ye9NFUxs+ReguHctAjrwlm0zESBOW8EAl3y3ARv02U+7LWNZtme3pjIsjZkzIjGoZd1MV7yNvIC9Hj/PsEC99CwcsJdAGS1iRl6qQjC8uTkreBP7PjOHpFelH5XUq9lEjF4pPi1qx3k7CSaiylFMDS09H4Kh93V/i1S1oEAtZc0eWU6mejPp6rgbPg9Dr7tnwO2ehAOb0oCy2BeZY7yc2f0cRotIBV63KD4Kd6HvyUuK7gemeN9K1LDFm/npyx79Min6wY8Mla0/x/A1KR59mrWfVRwxXSj43flH6Sc3fZdjJcSrhAyIfkM6rb5827yFtuGaVHLVdYgLRvtJFJvn/fkM6b6GZF5gup5/8r5Kiekv+3Eeani8fPT8+L5WsMbtAuLr4WTOe4SFLHILXjUlk5xpf+K+Vz1Rbkc9qHjTVIcx2yoG6oNSk/iSH/jbagZrt/nTnS7JR6XrhRUlZUnE/XXzPRuThmQzyciUA1x8LMfcmEtqnHIaSxWtJKMVF9mFcxs9cv5p29h+Li0/w6CaRWH9DVnpLf6GZMMLzckDn58428Chopza7JNA88nmOA1B/4z5k03xwoLXbzNZP2N2Tixruc/wf3GBXJAugQ0+cKmF4Vhc3PT0nt52vx/483K6H8SrrYexMRuHB7VpDkZxMjr/+niZHPxV2fwOYLnU/aK0+1ZynJfIwLyahq/AZ8DzdPY9NwXtbFBvkUk4Zk8xt9c0MCapkXSOVcevB0qWR0ycsVycCBBjdOqy/JNXHQVxwBNXQN/ovc281WfYEMmjUyvu6y3wL3Phe5Nb3ARZ16OrqpFesEQo2P5EYCpt7j8Cl7lYUPMT+Hc7vmAIHfXq5dioUwqO6dh5hL6W1rfTeu+ToVICZpcCB/pyVs0+fT2dmZfmJxgYwmTeYl/1Mw1Bwz4uCYgSEetfc3E7yayFWzKA7TUDXYzoZAKtPkM8FZWsG5cFZvTj8Z0hpm/DrJjC4lFd7R1TkXo/yMqSN/nNRNXtBDYb1O2NYliCvnGqw/XxefggKnh9d8KQlHPBDKVlcpAxVi8YajK8oYxeWIUUWLU4Q3ZjnEAF48m4yy3hR/ccRyWv7amZuEMBVp7hgOk06U/RTyVj292eTfq+8hTGuGh/JlRqbjOa41lzUwpeTKKqJGNlh0qmeZqWtO9ko6GIkcv40T1wuIXKXKfFNZ7OsTwqRvN+JokV+qpDdAzSIRPJL4foKHmt8HH1IXHJOHi+lzYE1O0q1k8i+n7JeZJ7L2/+tmrlP+BzPnD58489SsadFT7afj6zm2umSwC8g4bX7jvUG8ZDevOw3USgVQN7Gxj0VevqWZamDrOOlzMlyNFW+N70gkmmvNj83Sc2zMtvnR6DjXCqXPdsYVRF6Y3quc6wm0p0TmvNQV5STwNQOkNk81ASlhEutUMrjU7co667yWYBYgl2ZmJ57wzJFbEu/Hxi+6RU/7ale6aEGGIUynLlZgk4R55bTn46JT9N5BfLmw9zivuV5VV1uJWlnF3Yui6r4BcsF3fv2Oaz3jvmvzPtY/vcz7uVTKWT2k79bn/y6nY5fY/qfUCZiDOiIrTnVtSuOU52d4sYCMN3D+RZt/lGpowCgxYRoIqfx856eTw/2/7aHe+v3NrbvlB5IoWczrYW9KZH2ceAHqond+cTgDuZyX6FEecrqq+cpP+qLjlUhcc0ubBzwfn8M0Qzb5EnG4NUnlXNWphSOuCtmkMq8r/c/clbl9W0DFo1sVQ1lcWbTDnDwtxi0H/DF3ED5VqHwET3vAMTbGnqKQGAIW6C9I4PzLneyX2/t4EhdVrvEDBPDLivtdYnkLg8njjE4otiqXENoMa0lVuF52SRUrOwiyPy/aDdOmng+/KJFimFD6vMqH54V5WdzpDzeIiB7fTaPdiceIZFy+l3Y+GDqXV5BqhqjSDH4c2B+c2bksywNuoceSFLaBbn4PiZJIJ5pqTiKHn2v4e7TbuEsN729uJG41RTMLQKBXpH23jdApjEC5oGjHZbgUBOKHsW9YOemSwrfhOAj+sihsI1lJ/xoJuvt92Cq231QUYzxm4lpXOIfwVzLXcikCXT22HL5+XfEWRPREtkh1KNFAMieCQUxwR1AttvvnPY1d8zh26SGIFCGntBspEf27Ikv9ss95LKUoMTmU8TbMaDylV0xoB4yH5xhDXXqrz35C9hvSBHjSHraqKeP+Pv6OwP4dy59ucTIYdWf9YrKaX03urvbHs/bfJ78TCf6PWW9cnKAI3Zyc0GXS0fCPhy2a31JV06WWHetOJp/dSxFLMyBHDEmjE0yFtmmideuk95vyhNlU8jCkno1nu3gKpJAa0o8hLpfLO6zjeuFs3J0cDlOxDelrhjfTLJL5+yC/xKfVr7L/Pjl5+frV3slJ9tVq9KYvZ8EOWvXx0IbJq/ZkNDvtXz/rDX8tuvT+hl1EWUILmnpl/LwIrAo8fOJB5mcvxJax0B2jgjMb5ASIvtvc3AZV70YQ8+HMgP4uV3agW7SShACvBMhMAIrIrwhQfvv+BtDeKmcSt0DI8/GO7mOWYu0eLOSyjHU5ng2DJ0RSNc2Eo9TSBuR48TjuzE3SVw+mRu0CqzIY0W9sLFvXr4Tf5lSvAjXWy8D9hDRO1NgejN7hrSloAXrAwY9V3TFjMG3fxgvLAwTvG9UtbbfoF1CxDm+81JouIqz5i8BG7EXsXeawcPr8xoF5xEC/8ieg54lvMk7cr8KNQmY17t17AAoAIQ9LeQEk44J6DemgoosIoeVZlklQzzP4ytjHG0f0om34BiJ/wbNjLMnUlxITNusihDJRx3VRhr5qcgFB1KwXaLOakhVqAlTpRXB1EvSsV8/WK72PYjg67Hs+4NLtzWhsDoEwzqM1tWwrS1EllumjI4xSTzFkHr0VgEWkyd1XwcWjVsEVE1HY01zZEQr4UIagGJ3ivwHLlvSTUT0lTuDyEisRSHXWF/0nNr+orJH9ZRp7A6za7uJ3mqVfW9l/mI1pjmb41hJ+Wq+ivE9djK9lg6FrqWJduzO+vpzSQ4+uopToOmJfKmvTKhXpAC/twuUGhc3qCjWpxnqxaSq5hb0Y5B1ZTAHjDvyicpe1ZEYKDMaY+4HaLU0u8o1797GFIOurPbukm7HIE2H2GbPp2dbScrvbO6dElq5frTs8HLiK5Vo2BIGaWBA+bXTJRfzqrLP5cOt+C2vHF3qLruxCSmDEFfz7V8e3vmwtf/V2FQA4SRS8ZmI9Qb9n/wEfG9J+ho8Og6fA8OP1JTZu4RNvdudUB/9TMA6hoQR2OEv59frV/u5ocDlCOuYpNwoGIFr6YW/nyd6rw5Ojg5P9718cvCIfne14KZ/h2sO495tkuAw3gkvYIw4lu2v85f1KPvhtuELpWYqVXjf+DM4br+TnlKYn+iKPe8alkCT0UE/RXcF3sMMkrjAmZ44pTMq3V+AjkMkh9TLeaBFb4Sc2/Z6RImUiG0pT0TzTbBjZlxKltNmJa7t0K8k+S7wpRFEcwsf42vYlZuuU8xNErQ8f75TqwNfx4ePynexiNJni9I03gsZ0B/7e4WE4fi3NqN1z9kjTa5JiT+LA5gc0tHC1qReO7kEbXUa/zYhtaqB/0/dwQ+dnbv4KvipskudI/UKnXMMcCez6T572g5l5lKm5Okwcr0UP7SskqKamIGgpz3OCBFcK6NuVddeFU9QOBFrzYoCjJix5BNzSBESoW+IdIhlzUIBjurQQtoQSEvhH7aN66OrlweFR2FewHnRaHyyIkjZBRUVlNWttF4oELNFHtDW01Un96Zf4g5HorGybBJyunTzEKEEkTzb5wjJiXNVHtXQZrHxvQkIWgg73or5HlISxYIOVJGlIxkJvyhEQ8TpQle/3/ULIG2XvIcJ+kFGPRvvnQ3orzuM5+Zl82Au6SaJ+JPSiehzzfZGBZFFCKaj3cVZcaAs7JDaSZ1yNpJAlJlxjk7at1dbxz2/abz+s37m/+XH5Tbv1eNuUrJmS5cf5IP8N19SuJm8oBVsL/x0uP/5iNRSZWtjJeBjn+O2yfQrzTmZtHCGxgLOFZSdLJZbnD/logoh9zzxqKPc3ZMY7YFmp5MQgYP/NIAYpEEzy2bNV2Dgleko7SeSyy1r+ETf88022gX+QFa30xOnqz5PNlVVJJu6H6r0tHb1HcOi6Brkesw2m1fBZ7Wjj57oMdn6VhNmbHELl9otXVrQn9q6EhGOCDUbhpHu69BbBSzg6ODgLxDkihoBKpyCtrmA/sVsQ5wrTB+um6HgJkZizLjzU7FRf6k/ov2NcCi3u8di9fMD/wNoaI0aL/ssgTSe1IDVDhJfY1Rt4p/+MTNSoQ9XHYFc4vZfaJLkVErA1mJ12R1B0rm0gOEnVUWNRhehBV4mQ5Hsi5cDgIOas7TifGN/Q0LwZw+ij17DN9/SsZZ9J9tdLnFN7nrU7RWmoLReYU1VG2R3ZxWm+dzYIoPszfSxt2iVUh0Zvc2t0a/9Nf2erLvFYprKWgFtYhaPh0ejXYqiVMPdwvPTTys7gt5XDooN3uOFM5WpLxKC1HSXGDJd5UyIDg0H2jL39thIMVwPjb92/u6bOxWicoC5SGxVhV2IUonjaY42fqO77IyFZBYbUtTjA2QEVHKFTbeAELXb659jZTC8G3Gxp58fDuys/PN/ZXTn8YYd2nBXNvOmaRnneodicPxXX+4g2oQttltl8pfLLneHC8lbHqHs/iOyATLHaMSaPAizhdkcvcBEGO+Oza9OS1zhlNJU1izZgtRl6vLQLGYi5rBxRYvi34TeKBaJvnDQ+WGxnRZY6IOWMo9geHosAua6+X7m6ulqhhK4r2GCZh4S+5vAuHLY8ws5/ZSvQRM2glbicKnjlZHcuxK6TR5lE+7RPr6eFCfkJTP4YwFruDGGq4PCgDu+xV5BJUepMpU4F9J8qMuYJjWggi6xDcd4kIbd4Nw6eeshLHcJ+IfeQFu2y8myVQu1eFHjlPZ5A1KsRGn5nYWEjiRRDFIuqxfrSkERyrDTZRrLMW1rmHMlujna0y8bXj2oFjp2kb7hSMfObyZWWmMgWr/bcOaTW5qF1HSxic1Wr5WUO60PhjDrhoho5GYyaRJ7tjXAl0jOOPIh6uQRs7oQH0iuHqavNEmtcqjbNbCFFA/Mwbyk0fq3bmz2pid+hlzDdaS9tHi1G6Ifee3O9xNbTNbQexhTP0J9wfO4fHlgdqFyr229W3v7zTftN98PmR3KwBjlSHJ2UtFY8RvDbbGzW7iD0r+osKmiw0Hqk10J3GzCvybVM0GyFx86VA3nSqx3r2OGpZMdk3mB5lLBFFjJYfAjQUmCk+I4jIyVqwCwZVjZcauq9NW/uYfEbIsj1Ub0tMpSt1wOQ4SIUDk4wbYo3TWhB/JruWNQIeyDJnd41aW1oAEe3v1L/+Ee2XfjjUGrgL+X1DN2jEnIA2FoWqEA+3tItNV/zWKSK+LCGVj65wsnJKN4ysNqOzAy0X1nVNdNxle08g42tqh9OWto4lCzRcduJkUWa3UvIgd3nkBOisoqtZShV0cLIxHw0IlqiBdOWwlxqU21vypBLninKIiL6VseC3v7p5MMRwmRVJTOpiKsos31Db0PY42fT9nJHb3qBbhMbZPpiNuFV22e9fU/rMa4m/ZMdCJfsALG9v7GDIHZv8D05dhyRaxhRh4k6zsy1vvNgayXHhNTO9nFISSeLyf6wrjOcHlIUAq5EHgxx46iyFlm0dAxaf0ZhjPD5ZpTtjnDz+sUhjvv2nqy83Pnrs4OdJ7EzslrhpvurdmaqWvOs+rL1HO8SuMoClr8+jWDSiO0icNisU3QZV/5YDufdE1Mfg1ANf8lidPp3ORAvbZhvcakRAaimjX78PC4f41IDslpv8bOzwLU8Pyv2LcWCkdvO/4LzLSAc/Y18tNvqtx48BRJOHHG86H8TMsxWm5HxsodrMPFtDI0ejTnYNnB3wsSB2bsHMe2xlUZUOF3dk8w69l2XAZMgc4pHgdHCNkUZu4l+5wYml9pQbJ45TFd9V084CJpZBP4wnDIRR61CoCPXkci7xCAi+JE5J8UPVhKzGAwzL0mgkRKdy0pum7+86f5m9cPGHbHZ0Y2HrdxkAifPtEW1Smwl0v+S4C4TTCjGKWs51RPx10amkwjh1FcYiBlJtlthh/Q4KnfIqCj3R028igAuZHQj8oMYC/6kUHOb0QJ7NlpbAZFooEy3goSKxVeXx/QdJbAznZLJggeroJaaZIRbbb86YvSb32HDhFKrJYXfbzyN6SCyy7xpFIhwcw5LQvz7vSNlJJkhfIGl+NhWsjaL230QZ8HmiepVblGsnrqx1XTW6+PuqfWzVu5H5lkwVafB1UfFpTb2oLryEDs4fha4HU4iLWjgooPey0qxbtcWxdjfP0NybRPY5Aw2lqVOk3yE4ORRfY9gnlA726im1IyhSlEb5MwGQSmESX02ccLsgUxhwldVsLFsd5DlMMQSgOXETd9kp/TPY/gXoH3d9UIXx9XU0K6lGm9pR0tlzO2A8NLupqhhuJiVqDeoIUbieA8pWH/rI9kQxzbuDbQf583EiTyF0UV5KeDS/0yslGaHvCSND3ODbV3DrWTkwYjlKO/DI1lnNtp+NxpsuCNJ52T2PPjLUVzV0q4YUhCwubKOC+guENlMz6NXOaIojcC7NnbOJzu7u3uHhyd/2vvryf4T4vXyBz+7yNHheznc2321d6Ta6J7Mx6gnfwqiuzk83D9A4smDP+29sKvf8DTbHlJXY0p7jwOPMunE1SBCbPX457WVhzsrf8tXfvv6zurj7f/+w6PbX7xZOWnf+t9fIUL1v37/1kSEUAeBNW1GcdGhRsPTX1I3VtsuvHmf7s2x2WKDGejlFb9h14HebruFRhTkoCEIzsnFo2JiKLlz8djaxrj/qQ0hA72qCGeqqZv2zXsPQvC6EFubIUiLLaj37zdb0cX8HIH7z+xbE2afOmHH1tjdBzBnPe5LxHIMFkQ6P2ITBg3rNZF/cHJsNsKhcOC4+gA7mEuILVUxPjOqD8BV9xqbBO5y7+4+YXiXczLurELpDyc4qV2lwJT2VC4SSJjOCV8YOJvc08H4VLZ9xsld45ojGzfiK46SFQnHm6W6VEq1S5BRoqfZ5SoenOoNUhBKYHy5Q39vQLUAkQ56kGCl2nTAMZ6s2u8akk6/R9kDVjm39cSCQHlWxLcOyJBxBAZUMUTCH743z8vF73jRO1aUxmM8wn3gAUUy4yVWpzonM4S5t3754oP5/rGdffFBqnz8xaya8Rryd1EX9Jf6JvV5RvSHWWSZNvxwf+U7mCGQFniCYvUrHFeByfIB0q4+RxQVjsLxtP0ky88oXQyyLyDQEIGjVz2YipR/4JJ6skn/8wwzmJCX++oCuhcBggAKN/eATvr81Wo9Iu5EYz7KbFKFEEUx/tT04w6C3wEyXg/zd5g43cwuYcQg6gPVzSfXw44PkEeOtmJwOW0hfY5LbeJzK1mL9yoHjqQKD4pDFM7Ux1RjJ0NCiQuQdgNJW4YdCqQ3i+GkGFewE6R8DK4AMynzh0jbVQyX90fnEYdcnvR7cE7ydaDpaO/wOYsJujZjvvCZZGWf/VHnV0fxh/SkxdE+/vP8kJKVFEhVQuU/vjrAu5vIQbn7J/lyL/squ09fHQq5oye9SX4+LrCA5n7pDu1/zEIJhuTpO9gqZi05xUp+OilXJ3QQNm3drwDPJrYcITCJy80yRD7g/GS40W3aI4gUfXCUFnYs4EgeGiGMSL9s66xm99eWP2YDpPOBAfELNjVV9bgfVO3m15NfaFQDxi/EG3SJ7MuJ4ISS1n3xQaD5iL/ieSKDA8GzlFNZNjrjKMXT4gJmxtJH5jT0wifyX9JA1eRBYeNuJcvic470BK0OLg/OKPBYDtAffetPtbmk8uh6ZVtOrmXn48TxZCTdcc/cH//lG/7cauN/y/gv//+R/WMVvXyxvvLFxsoXm0df3N3+4t627ZQAiXslCI0JxWOaT6YFZQkniiXaG+TjX4vxtm6M5eUfH3GiMSx+IaOI1ZCthAeBu1FFUVNffOh1P3L9QT7snUEtowme1sJOytaXXx+xr5IKuIg3Gvbb579xs3GBBR9P8n5lO1eD60/ys+Ipf6lsQFV+saLw4PUrmjewjJiCrY9H+O/9j39bRmj6m1UsF9XlP1o08X+6sZZRZAF+IxC/AchUkSeOWPY3V7eXv1hVvM/IpxS/nKFY8/kx3bxjNCKt1GjchelCnZDTn+CDd6bomEaPHxtfuw2mpXZ8ssNrbtfscfaBs5q5jn8Fo2yb7qkTHoD+WOJHdiGmt51s+MiYoYQp/HjPd389Ytq4++Ch4IxTqex9z++z248b9+6pqfYmL8FXpF9Kc6X0Qn1GA9NncS6v4mOJbtEiTL5608Z1gI2P+Ouf74FU+Pxy4FF2Kq46JlyOrHNfkVunBKPCWbmlAGmaqUmTQ2j1+M3lh93Oxzdv3q7OBAypjo/0h/ZXk9q/Bn/ZKYK7PnqsTKD3cXWWKEBoEacrdEiERQKZwUfAaLILS0UsgJk3mRKFsC1Zf1z94gNtbcpCTF2OXC7fjuR7muZKpByEfTQi3HAI+kWdj7ViVCjJCdLvdnb/9PrlyV/gYcPml+ihbDZeTKeX1YIX+VhqJS+1LmtvU5U+svfc1iSdWV0VVm3CHB+yfRjWRlnKcp+yNyMynBHsj6pe1VOyt33egCDxDt1pAFsjCU/vjEJYDU+YxY6XEcPi4Gv/5bv7y+aKDREb9EwCb+2f7q093PUdt9Qg7XF+tYwLpgTJS9PTY8PnWPJ4WExBKlPwRTG2wAsMIfRWSvANTUIGzYZwu81w8lrv0LcWkXhxudNHtjxzI9MaxfCFwlTB9UXTdOLbIspubuPN4i5gKoO7HaIeA5CwD8XwHyGxW5Qkt8KK/ePhwQujLbmWtmSDit6eWsAmfbW3e/DqCfxTRycHL3Yl4V3J2gYLs6yYtKxlo8UomzHu4JXuAonhjSRe9LmDVHFkJjmrCOuKknGBPbC1wX1HNpUxiyau2GYRJ7Y3n62xxBPbiQ+kPmQwSkTDUJIn7B12sCTS1hUYFzf5Wux2nXtg17lxmUPw59wRucnlD+soZyJLYGVXsFmLF8FGAofe9LUbAsUFZi9gnZfLrWilVGvqmhqTYuVZIMcW7ZjbyA8r+XNlruYIw2CQzEXSGdSKTya5OfuUjV/DV5RticwfTiOUHAvCZW5uZQmSIxApt5SFM2HJ9F8F8rFYdjg+Yu2Pf509MyFbQ/rV8zimvltLZPuQF09+cWP/0/WxhGH9YOKtoKUwozpMwNohnkLYAqZEf/FxozCSoKJlJuqrSW+wb/wHxO0QgsXlFDiKuVwcdwaKbftHmfQ4InQFpMfWu7QS9ICc+d8SSBzKInAJH0Qi5Y7lDdC/6dEjWmTcc3Tpy8wIH4w1h2PaaJhjY8VFAyFWgdgrMDJqMKXYxA1FPlnzgqZ8sRGygTm5wuGAXd6QPccm1AoHaYJYm+fGFiaOcFRO2IZAaRWIfeBC+oMRQ4lacb/vR/hOyOljtgzWoP5F1pSjixgPdBpt7hD4oUiQ2WW3Vi5BjbgpY/+bKXpAhRKttPN49DV6k1eYonGMSPXHbbrsaS8CRoaOfRudJSdmIk3g+BVD6hdW3KbQTu+x6NjJjH1XJuemHbbRnO4gEzwxn0+tp2d5lU9os9f97tpkijHjl7bUNB+vv1LjbsedPRb6wKCaPjx4wfyRxk4QHlJoQEpuOK00FKHyfv85iRFfQYDQ1Kl/419XFSSyHczOdvdt6MR57D5wdQUsmBVLhj6NANGwuSeiJST+EOGnVsyc9eF9I6b+4HDAHGBJSppOZDsXiDDXg5GWjlNlj2THbIMT7BYenr8Wh64ruGfsPURARhewy14Q8t4K5QDFJitaPAWWSR/Myprhzc5DMQyDQMsTajvYbaThpJVTdmavibMqX6TUhx1ST1imqPBzTLLVgCqDL791w3qPxS2alUZScjOTcqnTFvDHnf0jceFtwhmmSUX2Aj8U/e4u76Ct+/TEF8Uub6uoSe3C00VBoHm3j5yTtB4TF8gk+Z1MXUrWY/5UHl7xlNGQ+FeV2w452kj+VF9pEHyhf1TphF6p84F7JuyZEE9ZUIWPeBzIjSt3YUOSM4nJKPtSxp0JOBVOTu9JN7EXGeLe73fYdU+WW3dVphvZhDpTEX54Guur7Cj/FbZcbuhhCrc6eQmHo2wEfx+iMmfw9cEaAiWB29jfjjcyyBVoSPhLIBiudzKO4aMHErgLxByLCOKn91H7bEZ3A9o8pgxsTgEYcVxDeICb02+MjJ5h6k6y0ZCbkHefko/3OniKgwy2KWAvr7xxjDpGDCnAim9JcB3xIctd4Qn+E4eea+trkH16kRwjUCdcl00649gwVG2W0uwXlPFrjnwojp4izbHJWuaO6GSF4/AwIeTQoa2g65+9vnjbIfp0B6acTTNFeQq+zr7O/Nmd2aMYBiJu9uxTRpqaIGYd+LkN/uzZpUxJuFmedJC/HX/cZud25Bq3raWu4Yva/YPL5uxaGM+PV2fG/HMiTFJOS33+DSEofOTK2apy+p/LUhPrIpevj1Rptor1LLkPn1nr3hrqbOC/OvuTYcfsxwtE3lkOEMLEtOgcjF8xAS+NcITDvCGrClfXCG5MvEcjbAuKNkyE2V9P2sIxdFKOGLKJ0TmWQHT0DSNXzEjRYgapDncihUSv2n6cKIFkhs+CaMuduvtbtoqsvgnlaJhz0r9EYA6oWktUm6UA/sEpoEzQi3VMGzFbjLFBfg37GGkJO32oORI6DhWIQ//lVY61yr60Tb9sy2GnxfsOnzzmyLrKA7ezI2CYc+PR4CRjcAApCIZzAtlZsfhKYolwxG8iJ9KyqGdQj7M+hxKNb2GbNQeFUFuiott+SiCB4NRtDKipdEWHijDEAhFnOf9DZkzr7ciuFr42WSToT8oHR/3I7olPW0zH4XmLjTxIQsoA8U7ZAXtHPD0+jEG89zbZc8kp480qJM6ARPxUFwRo50cxVgNfwgKuAyea0RX5k72ZTKlMhFm8kOZK3jwmMa1sKwWO2+bDVA6KxRcAizlZWR8iVFtbxHjG2tp1Jg1bUfIztqDgaoa/mXD3HCozfWJqTSRVlTPT+5/agilthUq9lqyRHSj7s+ikkZEAJpsgljVhQMjmwcUB2PamWNDRzvbPID1xUSPq2h2LnhZQoWK8QIrL816oeoUkM+doaSwXZYGMyOLn5maXRR4FM6iKsxINpmr5/aDTQqybeVFIhZiPgki7YT4Ua9CdUOsu+UwlNJ99Uxjn3wP87+j9skdyPmmVfADWNxb2lXDTJi5x+oBBfPNAACj4DaRyN8gN/Jgd4Xo84Fhqyid1rL0SgLVKBohXNQJ6ICeDKZWoU8v5Hy/wCBEUBsV5ksY4hYnKYrWbnRJhYMmNMYRFI72CGwpkGUO4wIlhRDolQ+8iR6tP6ux0Xc3WvxRRBeUW0KFQ90S0GIxvvk8qAdsZzsvZl8EEGRznn15/jfcYRDFCzb+/lmgZtgaQC1JnHBNq6KqgCLvFCQIlkhMJVzvoA+QBh4wu+oj0ILIADC9IwG0qmJk4QIGlfnx0NdmMgp4iY6t8eJUIo+LQkc1XxdkMu93quJtQ9BFLz8hji07h/5Pon4qQoFd7z/ee4GU+8haiESLOcbzLzxHFsgUj8hMm5MPla71kJ5zOOr/i3MkG+NotHXqSLSH+0HtR8S3RP0FskQXCHAkh/AOBGkkg7B1psVHM1speWhTbZjLDeUtOZ6Rci3/aJAN8Z+Pu2mZV9yr6z9lBPewa8eQIaBJz5p2imbP0dVf1ZeCRClgl5Jr+P6x9e19VR5b2//MpkNeZoAngLXbGdNoXFQ3TqBnBzts/NOYoaHhFDsOBJLb63ed51qVqrdq1D5juf/Swd+2616p1fRba9FEiOwjEHapNzrWKv/HINr5uZNmsFgiiFz9ImU+W5IduZsjpSOYBSXYWn5DbIxWYvCFuFoqC9ZSNi24CWclXrcey4GwcvydzpD5ZXHJwO8Kh/Em7JBIaDyufc0xAk/tW/6hgcjGJXsfVq7hWdt29TM05dPkKnmiSZUh7AG9g6yTd9JPn11yZB4k7gtADYQZXMQS+y1ptkmsGhqXTQ8BBQw2L04kMA7rdqTJzzNZ53m4Bp+Mz3N0qLQCp8gZrUk0pbwewioUxOcV5nOIQzkkJaxVbcW8CW0bXK47ka55bHL+otsob35i728aje49/FAe46+2uu4xr7Gjj8PEx/RXAddPY9Nv0GBfY5OQxRcXvvMLIOY9b5K5Vk5xWEJhopLgnqnNRZnEnQ/4EcPIu/6xrNrCSsmNkyqSDrXqipOHSeVCzhtUL3sDNZMd7nGBsGHlBYxxuZDLCHK4Mvfqma5UI6CEaJmZai8Zqb1Mo0hchglOi83SUan3VigQbUFfh0sL7fUi5NjwvO/tl/3WTRMVyiHmJkh4JfMAZNbTJL1Ofi8N3Y0GElvbkAOfJ6nMi1R6+V9BqcxbDQpj6HyqGUSN3s3woq7Mjkx6V/ow5GLS5ewxSGls8q345evzdqUw0FLbP6SJ0vhrVwgVTlm6TFlgyp1xp27wMjgoHddebFX1DmjxeDDxN7XeFP5QVv2xfytJY3iTn7e+o6ME6isVUNFkvgwcW4BoJ5LBkf1IHsTSBaBn/fonRIQdcPo88qKolqcIyrjLqN3zTnvfI2ra+INWJkyI76ANY0seS04oBixSj9t7xF7p1Rg9slhZ2+MlXC00LTcXCV3vdIBLhdRGNTeEu11BzpEIXdO3t5M0l7NPTYwQTG12/BxTNz+BL5vOTga8qbBn5ol+gXBJVUmA61JdVHdQeuplV3Hfo3sZsUaYM5U/OksCsri799PHZanHv44JoVcgfvr7FBP6b6y/ufr/26MHGowd0qB5wN3S/fwyejvO4pHMhwAt63XT4G/I9V52/mVX+RreXzmrZDTa5ZDmtcy0rxCOsH5Xjq58K+Yc62LpkFWeafsFbAfGwppgeSJqCHYW/wbaoLwh/li2mO7ebr0poio4TBXvz6DyVatJkv4gRXjrwSZri6qrxxKU/MMcyj5Tn0LrHZHwmu2dsc2H1zu5kYPyccRt1sjKr+riPIbN2jPkYVn6ZXZyJ1ZSbVZwuNOMo/3zutlPuJxwtz/JXk7VCTBCTjSfnVC8RcXiAxx0/ATS6v1y2X8h9qDcxPEaSHdcHJf3RnkCZo96bRv9i0+ox2lf338huoe92v64+oVahBXnSuUeNco2f6DICdGSE2lvxG7VPJdhVfQKFbKDPhQoNLKKT9+TQk+FTHpHbkh/RuKn1t7ZKArxkVvGMoYZvD/ZesymakrU5evBw8mCNtwey1tIet53NkqQF9m5zA9gNK8+1fruISjOVw7qqiPKg7f7IcyihGGav5T9LFslaV+Ln8vQo51NmxtdV2gOk3EQwVDBXtvGahc1V/sGpFf5WXWhjo9ZiZEK73WwXiDHlSF4aZsxXQ1XwrbYtnJSwo4B4gVWOM2UQX9J8mgT1Xkv6n8Fta1BDxVdg4w59nSliMtupuw88Wf/vp+tb1TmecUCSF/Uyv7ByG49e/LD2JBeqb1EL36b4osc/Np/cLDUO+GnpJqYCVqW3yCcJvEq5IhsfMKFvcLDXfDtcX/AO9Anz8is68OAeRiVKtW7oJKOd0kAt+usU6hrhRewjgVcozQgaFZ/r4bvtx4Ls5VUJYJCFYwlz88XiIs4avU3RCnrZeGPC9W2BykrwgT2Nd6U8iBYYozu1j+F7fUhrh72+tYDM45vyTc2iad6V3kfrbfWofAd5jmbDZi2wNX2PYqQ+AJAg+0mopp3nuiubIarSlTPF6fC7EkKXJlpIi1H8ugq1q9OpnlmStsG+Va5NeQE3tUY+QayNlVmYCXcp/Dh0z7jPGRepFZFT8HbILjRbFOfPoL2G82Lbt6iq0j3XbE2h1GpFt7MpDzBJS2fNvn3wvLZzSZIYhLqqp95A5BMueLTvYwdt7HR51MfoYOTjXtfMonHWZDZ8xeis6BYRxVeY++ZK6q1Bdo1eE8E9Oi8nA7D1nYTEGjSmyTgD23bOSfjzMalQLmBxd+dwxCO6HAIaRY37Kvcf2azaiYLPtYS/VEoBF5nu/GxnqF9Kp+NXfjfpXRJtq9Kz/cNtinXO9OnMFA2tTVzYj519V0huK1zcKtFEcbclV7+d/dk9ufK4LeC4QRq1+tPOs93J8uvnH65f+4S4t+WlnavL//kcgXBXvrqBeUL2FQ1AU1JTAtCExZdaCnX12oV6q9CXCLXZxyUbPZdeEd5EQfDBVuaWJ6u3msHsLr0AH0I0CZmskvI7agCNQzc3GVMmBQ2kNQnto25I/Vv1GVHQY0Vb6Ldmw/NSGDIy38M7JjlqKiPs5neh+3zkO0HAsuRPnFmZC58UlyhyyF2InSvXT1NeV1LmXZ6UeZfqzckr8R51il6rUxngM45pRS7Tyb+7n5prM3LB4yuddI4ksv+QXnhRM1YjczPDabIPrCHlbKwBAL6I7xR7mGlUc9WW0Y8ONzpPy+6r46fruVup6QmReamv9MWrvX0oEfjlaugnfm/cuaScVr5Rw+rc6m/mQbXqC2+7WpW/2ifIXXxnypLlhUM0KIXFp2WOAuj06GA62R0XeoewFVXoHa2U1GrE1jkEmBixdWYNPj87y8awtf1kfe1hjIsyU8PWw7XNzRprSn77qr1iPtJRQZMhnrMf9o7VWpwEzvyK/pbpQfSf5Qv659eM/g4STJNK115xvdormkFFMec1DNPqqBOdAZ7isNHpCzmdF3A0cLyBQnhgRB4mdFhGF7gBqfMFdhI39m/TU6go6QAA1zNEo0Lnbs6uorlDdVS8zCDHmq+A3UMytKgqq27ofEM3+TDzjm7bTB2Z4zodS1qZ2T+CJx4J72W5mYdaMdx41LpEc5k8cLohCsPslTfOAxgtVyZAGvDqm6RAdWGhkZHPg6CZ/Cf6+ygE0YH7Bm3cOxZVFHRd0RVluNyFCqGUiaP6TnxfQkdAMHozLr6vHdx7awDEA/2BxgFTNmorvZ5spYPPB0BJqgUPmg5Tx80hIpkyCTENRxtCbWuClfJzxAGYRU/wqHW4g3P05Bib3xS/BSRRvT9/nIiDKvnu8H3gYJSdths1eWKDxfd8B4KVOuzakLWEM1Fk3bG1W4Y9dyxzlolLjBUV1iXw0ubCFZtLB9ZXPzZ3e2WIcieTBwWSKJ45JkiKZRLxW+ahpBzFiOSBa3TKETcWs6hZUCGzuJHH3NmBkCXMFVgbpsgQDtJBTg4BagVGo4gL70A395VRURaskIdGjHCI1TkLpB9GtzMVpFx/Eec7khznzW0QvT4lBFbXgupLckYctwK96ru0zuxEkRDGV8n5amCqYnf6UqeDwKACncDeFpENUhVjtQJXIItberNB5+sT5vWXm2EgsAx63z+v3Fh1KNKXeMjLApS1s30rB/Cpko5Yn3SommrqZuOFvSMcrW0PjbH0tuNSF2FjbCPNlTqKJcFFcEAbilxHyFM291Umir6XrELOQD2uybhUuijGV/G/lt5UYlOUU30LjS2hATrV6iYvBbG6MCkDB5NmbTUX85YAW/jh669zA2+hHzZKi/Klf5cWuljhepvsfPW5pc4lCeM/IIloS0mn42wK3NDT54GmV8Vi1eR0jWtaA4CKplP49JptTe2oFz9YtXDWU1u0VS4QR+YVCowjeKDiHcU4uoFToxZEpUhbq3mKW+Jv1BpSv5mdCsZJraFrN6TWqGaoEjGTMmfZcWoHDn+g9XVHOQH16pnF2ihn0g2YkxSbqeHgXJmi+IrEtGKEGSFFREMcrflMFFNk/tbt7KZ2UYKp/iBaUNgcHNNG7zM+Kv2sXJo6QCPwqmCV+2ncIta9t4jZzG29B0qhXuDrjRTD78RFCZ8HwcLrCaq6iJPHuinF8f/w3BvjOtvPKAZ5Bygr+e9kszHlYLxGB3a8pm7yDRRbbOZam84HSSAvyR1oaEKYSPApibXS07XkdQiRhYwduXkDgQkG+agSFqNoxHNfZQaNuNMwwT2GpOzuU2aYMcJDFNqioCg+EHpNLnhiiof3vjahymQc3zzp/My1qX09alPjMWZPz5J5ymZQsSdtAk/T04hAPBes2h2/ajOaN8YVoDJRJh8NrXhlVYf2tHr88u7yNCT2KU97KjBgP9Jo0h2ZN2a9LMfG1pdXLC5FY6aWJUro2KUWDIvBAHeYPATL5/Kk4T6DbJgGvFApeaN/0j+osVHoW1WXq8vMGhDz1/m0X31ov32L6pvgJWvNGSBpsSmiHagskiB4ysAZyyNeO5VCldiXkYBYi2dxYANVOSDODF7zBHVWDw9wKPgABzZVNaPLmEfCRRTNXJmEz6GMOiExKsOEyxLzEqnoyWQGD9MaQOpRcBpBpk0m8skPeDfiv0jJ5gZh29hxx8iPswOtdaRQAssPfUMq9AAT8UYiJqZH7zmXCOAzVgA+3qrzJfoRnXEAp7o9ebOysI5rTRzFaXBTH3koiux7UQXJ9aRTUzz1cR0B63rvyDOZOy9QFTOT3WgwsSXMFMyMC2otLjx735rl37yFJoHT6HsCWzZt6PxlaPh2+STzCNmgViVq16jDNUqaxH3gbLlbwsuCC50MJvHE09tJTJaUppnBHFSaE3Dvcughkl293qckETDgwm7yMx3Is8MrsHgRMpxhN4WbuDbWVWMV4LU5AdWjQz2xrJ4O2Go1IkiRsz4rTuv4UMl0/E4vhhS/23RSlAvWU0LaOXyJ9ztvy7lDbHYnV/WWckJk+OlVyf1Qlj2FnpWcAUaQFWzvA00yiULGj4LQLTtEeXoLUq1EBxuHMC3zlnmwd6wBOpXiFtDtBXJI0pn0PTIsHGiYxpSS12KNUqe5j4qxGAdLtjiNhWElpLvr+MYdLBKO94DvkOhrZzuUvuCE5Q3Y7OSkdkn7GKFeh4oTWRY4KvpyGljAqpPS+eiQOZ83W0rG48FgrFWn8oISBeivw307pD62rcBKQqxST0WRwWSAu/38SHByZF+6YR3MH9C8NJGwHJ4qvqSjI30PLI4sH6Qrk7hG9KSdyRt5mIYU1PP9pQy6JJ1I5+AUvEJZrHbH651bD7W54Xb2j96LZkrnbw+J8Prk4SiJ/IWtF51QorqiMQhIdp7g+QCsYoclEz8Lvm25ueRqIe/diwm90eE7iFbFTdApjZt7XI89X5Pd0133tNfFQNPe+PQYilrivu10eF4ZF5RUMOQ0kpKtqlbkxkR4voLOopVWEZ5vpEHHrb2uOjJeKH4UpPzInCZvxiH7E5QDMQLVnJ7IDspg6VNz9H5LnsZd1KFn8xW0ScsSddlRjXf0XhUKRI9Q45gJbENAgzgFc2YgbMKzP8hy97izEe4PvoMns448KQBbFqvbErSgrvzuhdoOodst/cKc7AtAaSTOL3zHn6zd3QaEBI3E7jW5OeU69dUuPmxXClA7DLLkkBrgVRFyizhZuN4nlhoxxBqm7CktDauEqWXY0V7iawJWJXAPbkmy7xoeQumn4Au88YBViwsE8aMhGCenGHT3Xv1Cf7sC6IFhvdpjDIR0ItJsfeI5mKrz8TeWA8m6vUIZIJXNW09fxQE8BruigCcU3xgbrmWk8x7OLmIcghdIxyaIjTqGpwPuXAMsAN8VYFhN36FIVnw8uDisgXJ1aNcv+Tf8z5HT4Uhlw8F9t6O/nvslXs1tMQ8fwKcP8Y+npipvNMnIm/Xfj5CeStGgqWx6cyqO8s9O79+/f6/epaxUoDwUfTFTeOsoVMIs8ekW1L86kjITn/5N4tAFHUfyIc1OENV/YsgsAk+Tcl7YTvRkp/Lnl9IOkp5I+pvlwflI+xCaE0WUQINvIJsDkQKbWNQ+0ltGGR8Ikg+KTHchsNoqmiPhDBH2gKZRWJnf4c6hser2olVXwqNOIsclBIjw48QTIZdFjBuwJPXDYbBNqz17bXg1hNveAqGD7mx1d+/X1dC/ZRwm1Fnn2GvnjQWUPjC8i8dfAv+8CWjRJvV6KImpfHA57InH1cBbfMXNfRGkhyeu2Q8dDZTy9QGA7v7axiaox9YL+FWtvXiiYbZXzMX8f04Bm6Tgs8ywh8YaJU+IoxI5qNHpuA4GWYrApSokg1IetXgDW4g2XqY7EVGD60+skaG+hRVcyxoVqROnV15FlbS5r2QfGnUzyc8AezN4pvxq87Bw6c1zh85oqpX91XkIKRgywdoT8eEonjg1e13DodlAoFVS5xntGiE5rTe87rQDLn8mmoOjb1V8qnVd/CC1ffJKL37QarEdrfqLH0oDtAWVtgBxoa0hyYb+MBgL9phyoks3RZ4Mq2Xtf/nlYEngEdP49qbVwesc7VeC4BQ1xZIc8osda/h5akX2B5BQu11MA7inoyrrEJd4tMryUSR0AsOkWjLTs8ne5x4wiIg3vFItqlAxQiQ0Nuv3WQH8KCUuIXpO6QZ5czqB8VckEjWxWeCo1KSW5pE48ywal/Bx+zTLwfbRnOQ5ZXtLJRr1amHjObFn9wSE/aofzdcHWHfQjWD+timyCYGkFDoeEJ9NgKrN+HIZlWILxFegMUYYM1FAW6/px44IaTPdEBTNVoq+CY+mDtgW6oickWeGRLbsZvqytrFJulT1SvHTFixOQ25p/A2t1wtfyZGTgCXwMPqEdxXGx4phZiMHVZNiAQokpH2SUCgusKytzUhhpHD1LIrlnjBzFz/onSE3g/TBEeVK1ckvUXqSDlccqYT8Rzy889RfemhpuhoUqQd7yN0mN4cVG0EJoajYKZGwNLwhB6/BXgNOTNTSemso/OWXvWMA9rh7Dbvexoonwp5SAczJ36bh8rztB1Fb8sayfAzNGG4aiW4xqujU5ZDLPgbwW4WVFplaJwQWR9Il1ja5ekULgoudBij+GlWXyNuqLjHzUlUnUhGfdShp3U13g6iwooUVvGzpR4l/Btac/MK90kDfi4Knk1bFVEVBUeJ1ssXkBzpw1kD9Fz9Ix8id7tPeDDuVAyv6GgjLCs4YRkrYiemfISA+3jPmUDEQ8BIqrYdpqMEN2sYaNaIDVZ8E/aZcO+hkyZUUHIrKpGi7niVGI8qBQ++7IQUxSNU9n62Z6j2oLS2A666Y8NbdISbFCBVAOL/+RDFEBb8MN96ATci9KqaLL04/9t76feFCdd1JOt1kIi2zSbFS5tzvt8ENprbFwf1FKKAQmI9ZHE49Huqgy76SHccay20cVE7SD6WtITGG9Q5nyOY0+vzPoGMpdGT5/0+RrMAy0a1vbyNYfuvF39aebKzd2aRf7eL2k7VHW/fXnyD/kb6FjoKF/+vxnVJO4LlEWYdtXD5gCeKp4so43Ue6qPzm6cY9yEmWB21/d+9vk+N9Q8pHdANFvgJUSTgBPPn0Aonc8IyphFRSms026R6vycmIjf77Jp7Bs5liK3gwgpuvg/0RdzHBS48FSE2WQhnEniBL3a2Fr4lJ2BGqoIjCRIVNvT2dPqCnxRorpR864GlwehG94b+ucaein3TREr+C5LXGFxLLewWetobLeDkOCxoHq2cu4LjwRALG1KZYlAR4jNst1N8R5P0eiHFA+qbsMv0zBOv2L4fB5rezFNPF9IlIIl9+1lr6dQZpUd7s4eT9nT1ZRbPaO3GpA0+I+2L84YL6BK/MDidHs1+mJ/f2i6F6iNRrZF4wDd/tiWsulXpQVTmO64LXY2jFhq1Y1FdT6QdsLoIRJ5X9yKlzMAxB44UOQ4IxJDaDVjwRINTAv81ebz1a+2Hr+8fbQJCTxCzZZ7pgcw6yDZQ8GGno4QiAHbpgn+OnKWU7u0jLKEK4wW6kgIqRqQu4IJgUCiYAp4SmkiM3HGgccalbca2lHCZPZhPTbIUIZvcOFgNTDXKG8MQFVp3Zn5+gFkU6hd7TI0RAa0C8v6hDBkayprUZ7Cws6e5D+P9tUn8/9AYpmOsMb6jAMDFdDY8A8QKs6HPwqkQoRib1LOTZ0S8y23C+DYk6MjuzX0AF6G4CHZQE3yqD1VIl7ba2sOMlAYXAbte/hyUCt6MtLS3KWsM2ip3hj0S6B+BDTjeha9dcSWcj+aIgERZBLhx+aO3vmjYBeT/3YkJAmAl4mdadLTGu+nFYELODCzp/RcCvSSVaEHwYshjq8mUChg0M8Nu9Ix6rMXW8ps0fHDrdjtgG/HztHVRfSzNG3p9CKEIx6Z6kP7IB9D6QQt0y8qY/Jo5Fk5lwZHV26QXkyK0S+8O0P7rgbjBOlTqcOvNgsEuSB6Nio8eUhGFcnQwn5XV3NVJmE3DYmtrk5fvvcchj50otnW89CLJ8Du6G+9USyfAv6gpKFTuHEltx2xDfpXweUl2DstU0i9ymgF/z1z1A0Df+6OHUu9bcv9F8TuW72yqcP37Nv2ob/p5ezUBtSF3qfsCUuHnXv3e2KGwJCRV7fTCltpVPV+2MhU0utceMEXkb+Axr/qIrnFxpquwSzm98giAWmeOY5gVswPrh9PSN+FZLe/0d7F3QjDSeXEv+g0jNIWMDhxE4e6xV6sSX6Dho+0tsbOlAiD0GR6TflUcyp/NzvRxBSVTg0p4+uru5BqpxT6nWnzTzMSlXc7XIV4G8B+IlfE4ORytpdhIK/CBtXRDUDQVdkKpXgN+dyhSgbsDOAd45pIgoz2pVNTNU2hGAr45kwch+LVwaCo+yTbhkIrVcC7Wg3h7I8oyrf9cA6HCzisw8EfKKmIbdt9/Mlt8IR/QtuCkYmigxoJgyAaaKxYUV1NdiZ9ebQ/3G59whba6acLfXZGd0HdJaciBMm8wgDbQkECp6NWV3qVhzTX/NOkNwFGGEaiYHW2Nd/vNuCc+8VLL1yW4iMNKULAmjivRjCRLgkObOQfXYtWo9CkISQ3SUTbqtm1o0cQMq0S55He30aRKFcL47MAfzR9JwBPuzx6IoCgme6l1ZE4H9JR3oEPyPwBjBRLQ0nJbXzyiYrKv1mTVrmhVNLwFqHxJnxzeDpHhWAdDq0bNb2mXPECPdy8kYmdJ0tEuhN9CNofMVFjgkqBAvd1RT8qNYn+1C9n6C4HsrNQuifhCIhX4UTv8gFMM2Dq8335P8XUMrfK3WTsjJc7lCAm6dD3+APvHGlbHJ9Wor/7x0bZAETK6v8L2PKWYanJ8ixtRYwyRm+zNJPaQ21dDnNLmW2EecvLUBz8rIR8/rCsX6U17KMoEpOZuNo+ZuSpOmc1meEUKr9La0lLNW6oaxtFHNfJR8ka3quaECljyyXm1dUmI5MQcJqjUHqXahJH9sVQsKbpHpsAiYRYtbSZC/1zcapaghn9C/FV+nOaS8ZJnTvsk380m/bRYvPgw4HHbV+BHFnK1hePIwoiO9A92rClLTjwa9qBp/aGTBm87wracBkLRqZbLhs9UkB+2m1eVqTe1VpSvahxyJV5+lcY4unc3HXHZMlffLRas6CmPypzPyg2e/kCHSZ/UWiyWPwF8OkzfwaYtiYrAJNweFFfcioZ+MIZTOG+XrThKJfp+1wZF+jHR7OB+dbrcN/eNg/+XgOz70wnfWtu9+/2Jz/dGD7e8LLsswk7X46BQrAnk8VdAXdLEWoPqlGWuiV5g8U8+pxttlNIsUDlVxphroPNXaQIYw9kRzBrMleDgMm1KzQqlUj4qULwhHaVIAMgYXyP1DDbepMBryiT/ykbkvoRqKmoKVwHWwPG6sHO0f7YnLl/aGLiStsxQXzuIMH/xj/whI38My2IRWRKLB4AGDPXJJlqxHBC8LE5tWNiUWPTzCIddbtWlId1/o9nhPCNCSOjJ/aKeHZXCFpKpzVwBs1ake7AnJNowt4R2nxnX9EB5fEkt6evL6G2rOWnc+it7YKqz6E4z7qOPTz3BqBwwPvAUPq8ehtCwfrBzVFH6Gwa7PFQNPMtC5V5dynvKssgilyCIugUWaHotf4FywcFEIjtPYIXGbR2OHQFADeuUbdIhB9XoUL6rQ5blkmS5/kuCr69e7u8/cd7swyQhAQ4DFYLRR9iRCThhoJvZjIF/9Un6MuoRFVxurIQRTyNUq6BT4hqmuZePl/YPlawCkfHLpbQjdhro1egu0hY9Sga8l9pelSnmqvuASegry+GsJtVIN1cC1llwI9j57VPZZztwdknbHYWFfSlb1QWSGLWI7OD4WoOnYz8rMVLWWqDBCXIciDTB1VyQXdfj097gEsy27FAk0a7q9An81/I+1KxbmttKw9lIL+RcSPndRCkGBt+SVIfPQ/QHGUjGOxgiQYrpOSw4R4dXxPjJ89eAxzxUufnMOBLMkPxFfjerINR423tt3Q6p77gUMOyDHkMfgcUk0wB6OgG55dJX5pOySdsTg8jbSbQB6iSzku1+32YVLxAoD3xZ/X568+8fyO5QmrsCrX+iYAnSB/F3FDmjC4eKxD9vHF9bBPwslKKiSDd2IDkMtQpr5TBi+VMAt7aRjsivkX7yYoXFIlJJ5HuA78Cyv2I+t03SbBUCNinC3klA8fXfbgF3FYBwIG+TWFuofuOt1djXNVDOD+tAT6lgLIjfnJk2GudVm7dECbRYLfitxmKU+zcVUHNcX1x89hkM9mIjPFGucVSIlqkkv09P2KqM58Bwx65aTu08w/mSJfp/ChcMyvHB2U8JqDS9Q42PDEid6LBkVY4+1h1FMHfL74GJITr3edIz4vtuj13sC/tBYcd3lIXZtR2UKzoGgjY300TUVRbg3I5OpUexK7CYCGQ0pFFcf933ueJMlfITsHyaeMdSZmw+ZO4qZmsBAWnoIcxFVImVeaiBtOrfkzcBzl0gtBQ2peEd1tluAxp7I4BkBBiKDrHrB0OFMGcpSRauWKAn0gPy66Tj44WRWcrqIy5UsU3F/rF5VtnW6fnxnznyDVy7Jqz3MDRw1OUBtuWryi89XJkNJCpLjKCPvxbJ7uKQr9JInXEXtCQxKnIu4QSy4LgCQOdJBnNQubIoFEI8hIoxBeAGbuatJjXcrAaczVrZWFcF+ODntFPaupWvxXlIPmFfHXCu4/FhIT0o4bVAWYb4y9pvHd4qXC+WHbs25+0OQ7aF3Yu2J68J77r/BbU8NoNT3mLXRw34217Ylta3oUhau37xZrKUIpSn6FNSEVcY34n6XjMh2DZR3O8npTzoZoBfh5DenMN5KWU+ly6rBO/MjQlmr7pd/jQNZu9W+KKKHvh6nColqqN+ry0vPdr9kQiiBHJdJvb2yA2M0ZuImQzqry4N8CauyWoLi9KGX+rb4h5RJHNdE8r9l2ERDFNYWAuZgSlp7YIsS7MOlCBD8xJtyCGfKCp8ejbi3NfkBhn6IRYeK1b7Ff+CZGK79P2RTHDUzu39YNUe4qQizTxtbqMSBWb7TTjG2vLEuqbXZfTzAVsv/6L+5dMpf6ulBborVcLMl46eZVtxNJGDIFGiXd3C2Yw7n07E5Bh1zw6KMvHEMurP3agLMOlRtFwx8pCCO3KfZGmmUqhea3NHElRMgZqY9BveaTb6DGpBrWFI1a3phRqkICrFk+4dvw9YvkDHemlvrF0yjFIz5dYit20HZHcwPlx0QXHEfRkZ3TZC2V0jcPPEMQT+7YyP976R6sPYIRq1fmeG6updGl0ExQNVe0MRPV5xDyLidtobOg1q3exR0rOb4URZ6YTG5DULLu/+aUYBIiY3592IISfV44IX/mr50x3wvvUjn44H15vP3zjnPa+eQZn8Qq7bgD4+kgCOn5Wwljbn9aLvGfPbZrrXZcmv4VVrXFCk77+DBgAEfPVPqHODffw+ZVOyUuF/fxj1siczrJtoF0SJDah5uwVGTHXJPL+fSB0RCZ5UtuZK3ukGHXJP020AQCdx4F35mAzwDuu9si2KrZS4xunHUEJn3W79oSI3MFqmfDBL89QlVrNC/Q7w0fwQJTvg7zHL0RcPjNJI4gdVFFHXzTi7tOCWQN3PWk6e9B5WlaHbO9ASgt8G6BmN2M+cOnRY9NbTvPYZUoM50HIWOgYIcjHbeGtae2lgCdqDYNpPX8j+x2YMvrpN637Dn9R6OVmm7niilwYdB/yLUmHzr8+GThb6VVkUAgEczKIg6kbzmkpQlMEdMR4eSHabj5bFyOSBJ20IWBpNq0vJ5gYCLg8s4BHCBJ5aiu8duyQia5AOMSPwD6i7iUDV1TApQxGUkblTpIpDPzZmMvlWQxSQk8hSXBnHQmQj+hJ6EMHfvM34dyBiqKFpAshD3J+uJb5Wnz9xFYlvnrEfIhCRDPI+LMrP8RSeleAFKLSEHMyPd5JHYgYbuekZWRrhtJTSZuMRUyqJOCC5i1X0qkFZXrKEwei73PX8bYlBiiJvmt49PGaSHKSjOFoLpPdqh/dlDXO0y05JhWG+63CXMSvC/YhFiT+Ui6FsYVRgEPYxqXzQNL2T355ZwBrHI9s6yMNlft9EaztquejowcEuRw0pv64fwc+06h5z38sxMxYDlHWXKeZQ057YFN8onjAWp61Ca6t46neyxfsOZyqQNSI/6tJW5urnCP14ogYpzkQebodcYOyWA4zW1aGpeRhiBJgC6qGI9IlkiVJhYBYSGclON8TSuf/IGLjOJYe0cu7GbMcrkg+iedjmj926JS/ru/G5i5pFljnKqAUJLKrpxr1xJZIfnotbt7u5VmiXwjYW9iG+eDYCsv4X62IYDPbcH2gPLWJgdK5M722Bz5l05EthzHuYnnqThPgqwrFUP6Tv7nMGudo485lUd59WePHKWLOK2wtONRXg3R7RoOov3t1VUUFTYdNOfYSfGfV46Qawqv50jPLmJNexEYc3h9XyEidmLl9SueIvUmGEHhMXuGU/1XRNUSDkFcO5D2oazxnJg0MriJAKn5hDzrsNYyi+bohiN3chtzkG3U2z8Dx0TdoszcKiyBa0Ad9SGz+kKDNht982tO8fVlDZGg2Ft18E4zCgbARmSW02RuwrQs4QzKkdl4e9DlIGzd7l3sjPd/fvEh+irZodgMFGBfSxKfdnDacd6bZ09ex4eOqZRNPdYuPqIvakTLvBVi8lktYhGtbEpSevbqMxwIg0lKpKqUpY3VSlqJCiAjHWTT8wxfcjFJwGu2GHcL/jP9oyzzTFpqAs4NAu0ykkB1Gq2oaTKGHI6LYSSSHcdJCVTpkgccckqbHod0RrrQCXioEY+wIS/sfXYXXUGXtgjzoJ6wm0AXtBa0r+91/KH9tzcddl7Ey5lBPK7YjSZqGj3iPxV5u02NZ9eJQPnbDrV0bsq0PkwB3joRzSWSASCaU9ckdg+d7/vMe03OdZlEzOCBpw7+55gjwX7A5AHpzNXn3UkZFhgXscFR3lkuxF/F0S43T5fXGdk+1nfJYspA4sxGiV9QVtqrGpYUWG/cngfg8t8gJfcWz70w1kp0X4nYbgTX04B1uPGa2S5kaQMDHLxg83CzzxyuIv1gaTSX4Sy0qPMtdtZOPwZQasIhUbxLxiYTjcF0TB7698qZpUOmNojQI1pNZrXH+T90qcVaUky6xrapPYMuH6KUr4iwI4vT+EBKd6QkxAcTVUvh+kyeQkF8Lw0bYB7WJYYbVYz6fLN/AD0SL4SpbVqh9FnElc2Gn7m4eZPQxCaxpj7xAbtsh2JsZBzHhtFHhlec5amoZ6DuT4F81FsarKiLhRPFKVGbfgjyYkE76amIPoXId7MCxoX4bkHgOSvGkagG1zJkIWqZjivBUxoqyroaX8S6tsxO/HQR9ylIpHPJ31dK1nQQMD4HXUtkvBIyxWdA+i+0397lexkbUxmz4LCO7ze63ONJSXWMqgRzgTTkEZNJuySOIISal/gGaBoGzWrx9SS12OtXr4v1G7xIZEz5LT6kesiZTj0V6uc4Hi5KmeqJHpHrxftme8Q0NjAbHTMp3JLjPIfNfTHtoLw7GOMCFpjpgluh1sLF2zEidWK6t8OF9mGPBU3jYYlrfqvRK4LktwA6mzeruMKKCaIspJVVgC20vtZzwh31qIlFoJ7JuOYDZGkWv+ZHnVuRO0KFJXsccFFqesgY6T5jESJ5xWpQ57qgfrt/Gq3IWxYV1rtYYeJWKopF8+SSuPiDy6ANLmgRJKWWOUMhXYRgNmR+8GDFARzubjKrN9fe7q5/WL77z8Q3Gr1p6WXmODj9x8nR4iwMPr+bHWKxFEnyxpVcvHjT+Hls9Xfl+Fgipqnx+8vrgY2Vm86nIXvLfnYb5LLkt5MwIhLimpMPpjwDfKwJnjF+NKSo4zZKRaFddeqRE58zgdxGCuQHE4EiE7fRxHlsXr20Qkf7Chzr1qfJCUrJvNTVQCWjqTGKBHWuk2O8P6HcMYyDdjqPwjKdZOuUV2qI/qSpon1TDYsxMYY0uAe0ZZXSEEWk8E6eGljDENctD5jwttDbhtDZ9M8baZCEoBixK3+KjDovGXYJdmTlm5RN1oL5SCD/Ywkw9HcCFDPtYN9KHh26e6d4Pbn5+YYRemPtcs6eJaPuak1czqPXKfmG9zGhcr9qj7GuBYYDu5X+cDL2Ne+OpjPTpHOWhYh6ATS7IpXC1YBBxokDTNT/EoMN313xUHRQeB6q7Dxeu0lOPiSr/MPpnzu5cfwk+vTEEMtLhiRb/OKqr1e0q8//u3wr3vvB2ts3EDMK92L4qiMhnVA9Ktlh+ujQbqGdjfM2WtzUuqcuQGFrKT8FDlPduWV2uQ10u/h0e0VTXisg6k4Tw0FkDcnyunlfGmW0WuUQoZRqhClJFf8MezBGafwrLyycmMMz3Yii3os90oCN0X6yQlyDTe+kzhWrk+hc5oHdkI/LvzPD8UdjT5c74XidfH2RjbT5xwpYY9ChjM/MuOHyc7Z+Jkqq+uz0uz0EfBAWyHO+iiFKLe7RPc1N334piZtlX0Sk0dzwOXToInpOvoTh71W6stWFK2Eh5LrC+VKlUErU53u/vWTlqual5W5XV0Cx9EzzRZXLBwaG1TAeQUmgz/JtAg7pGdwngJANnNX/ncn+czgavPnd5k1L8QzffHOpTIwXvcs2T96tInCskPOo59Sp4KAGZjc1XRaFAo8ctvRK4TaGMjWifVRbzjDwAtmSZtmavkyCgXuC0hMiC/Bv9cTJIXPniedc0mrzqJ8k8XdfsK8nNuqybcXkyleKJxpuq2C1quH1m45BMLq6mAVZr3GN4VR9JJHicLNqyKXK+Q25JnjtDpCeuPNlNHQjfoEjZrjstGTiewSoZDM/rI/G4eLTuGnAYYbnHrqqfFqi9TmWZ43qu4+H2V6hmNEoaG/YV1srLvJZcezxMbBznVblKWbLEKi5y/yc4Xx/6DiB72ApJ2SVkRdA89SXVUhYU5/NM5ZjZ5lLTu9ANV2/dXPd6fHlDEXvihvvzi3YrlRl8uBlWsme1NT2cOdot7aMXOAGAF0mw13mcpJXxBrS1REXzh7bltNjpr1xhUvqeFoXu2o84Cd+5s5uouvu6ye7jFFxwg1Q3ldXCCLhi0NMmoXel73Za2GHvdlqDrdr1BaSfbAAdAoaovblnZBX2E1pCWFF+xTk3BnvcYpHhjJxZ+zqamlRqKU048l5SWE4Spzy4s+THBZ8uzsqQJwUGsZAQ8Rd3Oy6lmzhcokzWHtpJPLXi9DN4oE+PndKXWnrpjLlWQy+UMTLZ9yBBPpGIZQqYlHLfeZveQqVqqR1ZJYBifLMGBOf+vsLrW4zTZxxh+fQtYIYJO6W9tAL0GO8EHiiGBPFm3wK8jlu8cibhXrZosFFiBELQ03lNyCpjZQMYlpjxoEQX9YXMW0kL8X+6zYrCqsVllxqVLbzvUUAyzMuR111gUfb4VUG0XhalirOYjuA24r2oq58OPY2VbyUrlshDhX1iNfUidTCYjh/LjF2fxNG8RcJ4n5CpsPyp2v0WgAbc1xkjZdiLXWDx1NYz4OlxEsySs9Zdll6O77PED09fAxRfa8XtXUEBZOvBCnHGLkBGrcY81W5zOcUKNvWwbXCHYC1dqcbcWNcCLKemGAERClMgUJLcQZtcBcR3WRYDY2HHVx+48ZgbMVrESyjsD1d53/zKeOkxkd1mLHkzFFZIB5GCWNObufr+PsCHnlGsyqrJvYQnKcFR4mZ4cGa5DevV4gbcwu5jTIGxY83wgcITigWZHBig0qb+BBElhMEqjcoaqf90duqCaP+Qg5O0s92izN8LLSZYrPo+bMk6vQofxsbYRfw3ZhDjQnc5UueTVqetJKYZ2XCGDU9fxWf4fhGLPng+ZkKVQ68EYe8qCGP1LNUe2pJAfXGx0SVe1XrqLaDse1sFcuOWqJenBTEdmvvadIUU5h4KhF1waLTabwctfUIMTNPX0HulhVI4Zf6k9xnuzF86KUYpoHsvEtD3x6uE4Z0foQU+AlE/1YGtyH4Aei82jpo0JSjSTR09bAGxoKTCFGEQfHLnAp4pqIMWia1p1AXnf0z0x4LK+I2qrKYCZSlsoKvpKNmJdb6alb0ZOGIMQjaLmUK81Sk6aMUcE0jJmXhNxxRoY28Eb9wdVZwZde3lQlUebC4ttXJXxXmDb9Q/P5CFm2LpPxkFfoaETFdnVVGlvYh65PWSnbrmlWM8f5Q5HvHUW7zsIRUvAcgV/h5tAtE7N4FKc1255Z8rFtVXfT6N2Gu0gu2DCJNWJiiy9vr+QpNTZQvwvZDU0LhbVry1N/W4ejawH9pPVNayoISzXjX8Q1t/HKpV5rEjS2pQmOsIxsAjUR61peeKm/QLP786EzEfta5c+yx6lyCkpwe/H49RNsMi9F6qEkSul5csPWxU426MHRUvDceGQGB3RdHsApEhHjAs+EN6/eih+lP2pEspCUEbxvbZMx51ocqvgNWpl5JYOCSQQQ5S/ikoh7tOYFBb/C8B1Sx5jloT8TorxL3uOCikvH8TKpHppWt/lfEY3KHY7DOSjlINnFUUcukEFORB0rLxX9hYkJqSqzGJnaEe8DtjJwlL12Kdgsmqllj4vPZtousj2ZBhMTgQy3ujMs3eXCkvqkz8ij1cyXEowtP0MGyQqObDkk3SlzcEG+25cd0UuxeNQGCg+NCyykyvEaiKI+IZ8RhSKVREVRZQKS1fC8bjtNkEm0yGhyP+nz2e471aSo3sqa8pmfV3Vg+L7Ffsgapn8S/6H2hXpFxuKJHrF+xuF1Xcd0geesZMfyAkV4/4NoHlKbItwljifBuAGUjtnprCx3+K5EoSvwtjXgKyz16ELjxETojaSLd1lmbG+OmJLmDoimn90p6ERJee1GGfZz4/W6DLFFIe/kBtUsA5J/E/KAG/kg0+OvvuSXzTLqDNTLcfXll9pBPwnps2RVHiCeVzVia3eeI2NCQGC4Z3RhmUj0sTm5eDqyEe+9BK0+mgkkG38C+3KOM54Ota9qPeNp6YxwzN1+cXqx/7hUJ9OjI/RSggbwj0RW6iY8H9FQrdI7TdOGW5Qmbe3n2NHWo0p67mJ9L/9ApZaNBGyoKj366Vu10TtFLNAi98th9ipM5RYPxdmWyiBG9g2TA5Nk8lXRzgbvffnhABkD74mI5WFeRwf7cJFW5z5BuGrl674jg0vUSsJv6+exdjlKrPt2zeObnGRSzsc8g0NX1rOw6RqJOCfhED2IpS7yLh0KhKUSn7abVm3JLZyGo95coc7iqpJk/KpByFoDqH2klqptaTOifNa8VOCMz/E/rPbUsWbMwNvTjfcvrZKWYidcdRLFCEbvShGokuqw5vDVXfxc5I1z0KyYELfeHC0qPjvipnQ5X36wpW+DVLnNJX2WVYC35KhdYJwJxBl3jPEYwi6cd5M74zxATUM7QU7iWVRHCkyo/RIHnOqRbpiF2tV/InlnwwJ6rs7KnPyzeTmHuV7P5o5M7K/2GEJZdJiG8NG55kCkNXVEN2QYSHusQ6QSDkmzfbs9XWLbygzJ1BSdhMsgnRnBhADAUmTHivcmMwS0Nx29o73R9nLxQ8lsh2TClufu1R6S+euu1hzDqzbMT3IkGe4H2bxO86gHvae0baH+HQR2mEulA8e/9d+bG4RTXHuwcZdGHPwNdSl7gliHheuWVPr79bV7yA995+/bgoJ49SbuFEkQ7V1Qp3mBeDbvRt3GgjNNz3TTqVj5ocJxWMbA2XGo5Z5/x+CbhyWho6phcLf+GXN47QaPkMSSOuaNF8frvRtDT9AO+HwHRvdPK1TpG9h8RhpzTuQIrCcuY/53h8HCQZwgzDHVSIAEF4T5Svrko5qosX5cHtnQtODlWqKfalyximYnPyj6jzYvsctrnonF2gSeNzE2S32h59ny79WZEoKVKUYRfoiHLZNxU/EKdZnwblEDJ+i+iFAmtsiINaSdnEiThacZGQcWKW7G4AbMjwKuOyCW9g+vLiJrQTXfxc3eGMK0P8J4SUV0F3y6cXhy9ead9aWrN1u4WJnNW23h69dQ+No3uCzKrAqiutSMObsKzuzm119fvwnWzB43adXCVhhWvrm+dEOn3fosQd8jExWWeDBh7TAMllXrkwbv7L9hmzdvoM2r129isr5kJs6wzXuuDbkD09m+ssymHczxnafix1RPi+wZQai+I6/k5ny1ZN/KwuvvWnMci9YX6eUr2LyBA7E6u47ETHKTj2ZE+c85GVE61RkBLun5tx8TLktnWaOXXkHc21sm/3M8PfjogUOghjPv+0ewvJJx5uMB+MdTzOtHxhVd+qgp8mYfNXkBkkgje8HK5Y+/7b3Eh3vLYMYkzGm5+LACRleJ8emhyqQCaq9BA+TCCGyPvzC3ypOu/vTjs9WPi6uQmvBaPxXYb5UwVB82yEdA84Cs73cSC3h88mnZfqRkART7ati0zNPG4esp2ULxcIHqOkPBmIfWdx4T5eb8UrZ4jlgYFXuSZlwDrQaeKXq42a4Guog/pW10r3ynxHTpCBbh6SilNcGET2gpLzKJFSmWZus4lWT0LmDnzbFFNfQ7EyRS3HmpPZ+AqL8EFVi+ChIAvxhrzsUfGAR13cFQwXS5PNvf3Vu2t5hRyQHknWmxHnyD/v7uoNnpswn9M168OJmubz3EYGSj86ng/7Hg/3t3sA7tqwpz/WQ76rgTMhQYCDX/CxkK3COp2G08nwGTLnlKJhGTgB8U64zpNrySmiiTD1Thyl/WNihqQgZnG4TFOrtWIhfPrxOoWqitxDXViCb6QmG6lioeS/akkLQEdT6XcMaCyZMETs9Y5TawEAqBwZQ+CCIhz+NkAhloBJpOLUP69cr0kI3pCc8OX/FGAzdqC9r0KOQ1kE57GucyP6LWtc9TwcELub1Kr+TGt25Jd0T9YJ86gmQpbTuifg1IRqoqwakcq5Qlny+lPspHSCkjZTJHZhVZhguUW8FhfLdFEsVw7ciOmLV4TpoWe6htB90Kb3B5uHPleZkw/O6jNSJsUbfjV4Bfh1Wnsq7yZ7IguhtE9DT4+c8G5fOXix+Mr9F6KjHf+Y8//2Xxi+ek5tjR0IHA1KVM+M//8X/oO2aP0NnJ8V3CxZwsXbn06dufL336swMF/UV0dXGL+zZRnwEbZoohKZtFLUW4Z2CjC90dvI/NCQjKyF397vTgZJ/LW/we/IGmAg0JVZoXLcUiDYVpC/wCpwpqGA2a2yhZoYUqWCnC2eqvQLTkQ7zRCsILr4nwffazm9xELshhR1xrl87rK1pGzO3JC+L2/2XKW+GHx1vb0D//zylcDJnbSFvF7UOvu0Z5GQJAMENVHNFerOB+WFrcOAR5AQPazCEkXjxAQ+xM5nk120ouPhyZtinHFJR4UYttQHNFWDRhN3SWVpFD8umR+CdiRqeIITyEdkA9uylZF80zZW+Iw4KhM1n4bW/vrbh8S0DwCrxN2hmXpLFruFtK19zsrSHNI3NeJvrBOufZv+nNt9dUE0Z5kkBq9GqopoLVSoAkWIidG1euf7Vw48qNrxa+vnIVHEFajk1828wtvoxrYYsR/AK0S9c4Mdb0bfLMPuk65RWJN+SiK7sWbqy2UPD3qtnFTI8HLXYVnWz2YuovHeb8fVE9HUy12DZcdwign7h2NfOXekZ6kihLsnUKqRSF2JYyc2XzY9WmuyULm+3awsK5HSkcefwPPkDOm/IHMns/POUGqPVXp0JtgKGzygfmhCS0bQy65no0TauTtp4fWTvxXtL4P9a2rM+W5WPkLQtM+pJVmDZgJCDnHJCymSaoSp1+2eUkaHOnUXbwXRt+s2vLOq9vT95gjdP5h68hWDFiP6uKTvcGz/8baMHouAOKAFaS76D7IsKTEAx1HuDNL3FV8IgxSuAr8e5I9JBcJQ6yABxUKZuRP2oAMTcoNSOBMdwDicDtaZfgIseE0chNLn/oJOKRlKVYjAnV1zJGGAkXoXtEdZ8W4TmVsdNHVojEnZCS2F63Ssu0aXAYzdlCA7wgOAIq4uMCxkxR3StgQJJugBD11rLbcpcgldxI0hATxwShKV4FzQYI1Lok8JlLN9ueyuENk3hvfXN9ex0tVCwhPlfCnvZ/m/HeF0PuML9zA+2vn8ri2G8ICCVRaGUtYF9K/IHdESlXUGB2fDCjmolvPk8zgVU/hDAq3rHDKk3n0taoj3v5WRHRoNCj+QN97B/8cnJyRI/FRr60snwry+5FJQH2eFlU208uO5yJc+S2Pjno5NvGQy+7tvXXF/c3nmxtv7j/5PFDT259zbTb9a3kBbq6d71mBGo04uk76GfQjuhhCqWlegA7eCrEpaMywCZpNCDFtCv0ycBIhf1XVYI9MW0Z66IFXwrQxY0PCFJlexQtP7/0bzZsOC7bNkniPony/6Ud9R3ODgNHJqc4CpCnAD4wJb4BfS/3qJMQknx0+hKuYzRYQEVN8huZ79NjWjsnidXGM7IexweRxUZGjSnimvRF+JM2RNkQtxhXZTsHGlfutpTjgYlv98QVW+RJ9Pz2IM8Y94HlrwNSZi1/Cdf/qwngrEEDBuWPp9OTuzBsAR4U8qI4+cGEKol1hxk4pqKgkeu8hA7vHQGMwTPyegwp7RIwNN1auLF33Z+lMfhDMXdvCX3f2GUWoBNQI3nof3pJTNrv79cPfwV5Op4i4hOhSIe/xlgFzTD3pmoD0tSvrPEN5GwZQc2C97uathnQZCQRgUgnuuvUNpMYI8z47kGw0FQclbew7fDG/g6YLMJCMWgK/9cwgHwOm0DvN5AgyVbnTvNMU/Hn0219tL+8p9gw9ivoP5/tfHz2/KIpQMskYvGdenMj4s/yioN173POlZWT34N11Vnwx7ALKstGU8etAenwYiDl20Tp1AlRv1SaYOCfYL5LSGvJxKRq4xTlMZH0LARh+V7VLOOpGQbYpRWfkJoXV/IlCIWq5EnTnuN/N5sIl+GLhVy6jaL0VlpA3HLBfxnaIls0kC4bPTw04NlQ0xUHodKStTJRw2x68Cu5ZUnbmvy16cqgLKDQ1WD9Cq0hHmDRlgFDsaAvf0mHi+Ppe0mbKE7FSz/PYHJApyhTmaX2mAGsS7aPV0nxYZVFBHXNNJ0ac6/lkEPWUs7K/oAqH+lTwOB6Btp+La7QZUVw3MZsHMItJwweu64O3dG3TFSz8tqdQ3KHzbipD6NjzDrYVXGvGcxI7VY0hp2SlpXq9Qn1R5JooP1gZ7oLd5GBEr98Xu4yVb3upIvsQkutlSFBKu+n2JSX3B40uOHKXoVUKqJumBbiOgB/PUwh95wsTQq0pGOb2Rth/9+Ff4DBFDzdvr/8jYI3QN/AJ8jlzYh8NixwXXQCENdx9RcvML1YeONza8NVw1impMx+Lek5sfmFHAU1xGDiQ2CbH912but8+GkWsD+EzeMj03/zD/DidZP5ga1Ht16ralnsxE6Y95WT9Zqp6e32lPSILj+MApFdFoYnX9lGzl6gxSVIJfg4X2W3SrqiWnzUZv9NSH0rNEqHLVlS2z6VqEARJkqsVj3Ndchzz3UzijrI4Vlr57uGfFhm8M4qjeYC9yLnyc/d7XnOw92+DW5dY4FTZbFCWu+C/y5ubBoUbNdqdYFYvbv+ZPvj00dMQvpi+zFhUTfu/31VjXkhEbeqDetgwsXRoH4YZO2ryrFpQIJ2oxxsYWM1IqE28+lSwfgASm1Fzca2OML6nQA1W/ke0oM34OlwyR4d7//KRiqTbDCGAWr7i1eTwEF+YWi3hgTiB77Mb0w9/sOTx9uPAxBNZ9yghT62AkA1O9qbvF3Y3twimeqOYwYWEvYiDoTnxsD7chyyNPP0cPIrWhKYKMc/qS2+gf61BhaYdibNKZdO//KItzrJpWsFT8SRcgzpHE8IYowEebTrUCmMnkYQlSHW4Aj9kRks5xD2KdOgLWpcEKklnLDEVs8PdTrS/TwDDvCecBT6yzwE+ZP13dt7PYGiY93s+dXzBLfdAQxm7rgb/PvbC08FatrAQLS8bXH7tE6pG9QbiVNeo85kS/6QzD8ovxQlVVL1FHXKCSCZ6ZpbpFamXGsUBpPfZjc6RmM+Llbjv+0dv8RY37EzolfIKJShppUnyq1bSbHUANvuEMfioMxP41kVFKTgL52IGNsfKc3L98SmMMmGgad/RJCGpLw5xR6+y3xeuCvsfdZyqQKKY9gtvV6ZAYQW6rpv4WqUUTBwWsTedQuhktJFQQaX14gYMMPYs8NqFClT4nqlnP7epTBhzYmeQY5LADyx3M2X3iuvvmaF8lribEoic//k9uIlGDRrI4OORnM4/FW3f5vKbuQmIpxtEg0b5LlhOxX9Y/Hfr90HwQOHautngXBl+dQTzQypmN/VZ7Nns487Pz3bWnhuF4e+zN6peb1sxBQy3ijsBy5qitOQKLDqtqNdxEieKr7Luc2WSsnb7TGABDi28alukGm1Ppj6D1al2XWcce2S+KLXTkWfFu2C7EAssU3M2MHOqsWNe7hnRY11nfm1xW9p8/GP6yAZW+tPcPuqPPriB/ySYl9HbdfWxoNHG48evNj66/qPpgy74qm6Be9S5VEovNQtgj5H8ujpkw1qk8EcE/2H74Lp+sIXS5cuq+macB56aP5d8aWzvbrqseCKhz+eIrzFjqoE39Q+wJDFbkh0BaoT/A7db0CzkQOq5fz88WnQDKyuguzKRhzcL6bIVv4sZbMSpX6NUk5O9VKcjIh/h9LqRyEP4uqanIPvQL0R3XAQhl0Af7euUyWkBuu+ow7yTuEgFuOyair0GRl6/RX0QtxNaELSyEDqLSJ6UNkJO/Bk06smLy7sREmYQuki6hQFRqk8UK5ZNIJeAzSDwdXi+D3H6FH/ST3fvDW65dXwLUh8Mivd5xKAHVCWhLIZbkimN6EwsAAjBiUrcGpTiWqyQ+SmZMoBYt7o+A/VrowGlJdby0Wv4OAoddB3RBtwQcBeps3VgJWUg54FhqCupapSGT1z+hE2agI7Gpgomwn2kIGW2Izf4hUtjGJKZ4Ru0TIxfE5kf1rWCPSh80KzENsw288fm5zd6atT80gqXlRp9NG4WCeKjkkyK8k+7ZXdrn5b7GCRR/y9fxOEIItaltq/gtIezJiXHghlnGMGCQtWjAbYTw/h7SxuCao30Nw51JS9hfM5dhTbAWCe+EYSgCQZJ+u4GnanOYbO8FgUItRfpFKkbWGSiopWh5KrSJZHqLmZzqIe8rnNKWTTe7XBlcsddyd6IJBgoiwDEoxm5PJKltseQLPbuT2qUJNWX2r3ta4n4H/bu9amto4k+t2/4i5OrfEDybGTVMWbxBEgG62FREnCDoVZEEY8EoRYBHa8G//3Pae7Z6bnXvFIik2+uGo3RvfOnWdPT08/Tl83aN+DHI3o0hEweHQW4/NVlS9o2jvbHN8VTx8nly155VNHzaAy/7kYI2eQfzYBZUtpadTDMMM5EQXhzpmFydAtJf2x3b9D6RkiUBK0s4MicrfMAJAKy5VX+5aRHcu7679o1RXMIdRE6Th7LdAO4a2va1ONDKfDj7Strgynh5R/7aekTi01zhTPPqGLiw95GCcwT+PihJOFZ1u/va293XsYHaWdUeKDBpBGZw3VjSPM9snX30A37voYPTrYG7ySTpVs9CINOjckNbSUjCymuecok8qPoC7oS8kTyfTX30eh72FGEPWrJD9fT6A5ClRB3p3B19NF7Y+I2uXDriRMpO3++81QGV5XlYXGmlXUT6wv2+s8WeCDIBDz5cuOjdCpp34vR4t9kAyznumYbGmqRMmD6JLladVBeCFR+ZD5+JFxuhLvd5UuuKipkkOHMTX2xrZ35sxlDhJ2Pa9c3rMlUg/lih7QqPVkxXGJINm9Pzo7v4ByAK+mnPv6vzaHC/95vPDtwtbDL+y2F8CRiFiB92/3anj32zN7G7qQ7dzp6IDnfABDsbZpPGBSY61Q774hkFVNvbFIvGXIFWPLbA7BrQj68KoVROaJyqAhYiRPgy5thiKi7BQcGg2KBIReaPN2z/3kYIVLcQ/eAhoHmTCbao4Be37rLZ7Sbli9xBjf1r/gHQkOvfDnDdOZLlPIfCjTkKc0xGVfEx+Gt1r+74TET5tUgI/s2Ey7PaAfSaZWOT6jtJbrR+wKSg9N0zjKL4l6hk8T8uqi36v6Zm6rpKxJ8qSPIshpZ4hF+V7ibaUjApFF5TH+tQbDNNEBNSNnx/qgM8Sv88Y7WupBSOjUpj7aYrRaQOOBXOqOo7e1MOs74taeQ7AbeI52Lp6mQVUbjYdD6ShnVWBEBWRUJzehfhkcNsfKWJ6IeJWYITt2mZ6YFBMTrzMIGRpi9QPz+uio9MXto/80KqejKjrkyIJDodxZrfEfoJRAuCx2uz1gGCKcaakygpsYrHVfPfnWKZS0lGiUkmLd9DEDMxNnWye0+LwyLhtUHIPdHI8xV1Ra8yeAQmj408SlKTOK9YKR/0xCaRUlTRrv9FVBNQZhcZgxU2k6jjRGNDugshiVIBO5XaSuqynPE4LNCKDGxwrlLEwrYTmbuDW33qH43lxeWGtstLuN5TkXzSIBYeirt9BKjcnZO4bZL0pL2Inqj6pOj261tKNZAnuNs7JPn+NUUZ4C3wO2axwmGTn1zrkpL+GnE910lKmVde7mX2deQRTV7kPVrxLcfTjw8UyVsFfIiHtHCJOECulw9Oscc3pjCm4QZ9job2ugmsqKQ2z403NGc4mdALLgHDypxJEHPvymknuqsAIpyCE+uTS6Ifdvt6C/GwY42PZH1lz5I/PLstr0jxhiFRVSpRSVxneC1tHxHxwTrq34U+sFO6ueLAkET+BuZ8RzidN5mBrltHE+XGMCU+hbs4O0nrDiecFfEYA7Qs8jzl+rgaFMhCbhUhScYj7NMaxRsJHeg8ooOTDDtwVKFLoAWPoy5blgEvhyKEK/aQGYfcuLY+WJzGaxfCENHW5IIC7hfRA9QScfr2F4IIAVon7AQtF5P6OJKuwH6xKRrrsvkB86YYwMpjZfJs48CGJWuKx2JnoLUoeLT0AY1lgRRHAuiouuOSvRxdNZ1jMcZenFPD8FJUhQQkiFYaGbfBV9iulThcoUBMjFa2aFzPE4GfvzuALOJ12vCIfHGeXqAT4pWCND9mMx7TJBp8ao0DsCRyhcrbBND/P5T6Dstzblggp1NMa44IMMMeu25lwFxFmTbjj2DXiguWtHNrFt+Ketgpcxe3oM8OHBZNJracKj14Lv3Hg8OVFgajrwqkzGRgIK84wOanG0ZDnMyiEiCV3JS4fByep3+MKXPczpt4eTS+4+UdELe2xk8+hQxSteG4XMcmkwtN/YJETx4helIp3N5a8QSq2yE1Wz6mDO0AmJ1yNCrwVRBHZ/PjqGrOkJk+UEcEHarzrEZzEKl457plu83BTCT9woeCMsxSFcM/s4nSU46qsvvwkRUtXFmB14EKf4+ujuGWrdfO8KAEEFX4yXj+tDeCIhqO3UR9N8p6sqrpTyYnY0T1kx5DUFVXqVySrPk+iX3eJpPFtOs45QRVFqet2ZGTBYVYQqVh0KAGyQLSAZigKwV1dS1cGPO0WAeCWFoo2F5HwpnG22uSzTnTgvGGscIcDyzibY631DR8CIYnH4ZbrluF/sYp0lX1hihlJdWetrdd1kblRxZO1xlHmLuTPWjHuTVKYmly/+GyoCjqqI2NzlEosqHk2+ZnGELF9KMqcetbEN9yRp9Ay+KCG13mozwxpzLXUx/0im6IqBY9dx2Wg4Yk/KWu+U7Voo2Af4Vbdg3O7jva8hXc8W+L/NBX4WTdI+q4/C/i7My998xXMmg6q86oTQq02+2VLUoGc+3gxpidaNx0PypMQi0W87Atgq3l05J4fLjwct/IOhjzfueSngUblnPG0Y6Cj5qBCZp3cVg9wiyH2Mc80j9ICBqjxWkDJCeEyC1r0qUtI+IZYxvgKMJWMP+xIrmaDzNH+h6d4JokJ0AUsRjZ3F21evudZuLDXl8nXV+Td7brLIu9isZT7+A8GTqjS8YfhkNma3p2NMWzWMFCPeqV7FkjozF/AV1jSp5UTgt+BeT3mlhksRgxpAXLqfBS2yCbhOpVy+ZURQ5pSsUwZPBzgLki5fn8odiOHgV9wRXaMVAWEXaWkYiqqmXxL1T6ttM/mKs605h8PvEmQjGYDE58RTu4O1vTrQ8aYxjoHjzgx0lNVh/HyFJnKF6o2mX3aZBONHSjBBSS8rHyCPhnYoHJxPkPtXiX9vUjITRXMBHNVxQ9U06tiGT6gNClqR+BQKBD43D0jxp12Q2vFS/pWusf10z0gQWrnFuBJqvyiDjnvtkvD/0gxp/8t+8kdTcfwUeUguNnHH2ogGHBDOVerYOKj88z3x5g+OUwmxKVX73MpUPKm8rnnuIScLaO3UPwbgmiTb2H3TblC4rxnwjdac3er0ZdBDO4IIkkyMsghAdnHErekASA20FPE6KEnjadWKKsXoisHlK09XB/+a864s9kDWOqb3kATkmCQ+jV5HlbRZQYraPUM57FLVxQRgBlFt02UZTsU4dg+QM+uE0tM6bg+MmbJ7E0mKQOUkFGXK09dPfI7zGYq/mKEJqr8EfwVhqW0v4rUeBh9n2WIeKyQRA5OD9u+IoiAeBacm52IW3pJQoskifqKPYLkQw4BexD1KXND/qWLa/McscC4o36EstepAup3ltW6rw5h04yC03/oSvebLVrcT3jvjBi+GVHSKZYPh0OmbxtJSs9/fftXc2G4ti14nt4P4sv3mUq852E6fUAyzxhCumQouNUInsmkNjI/zaN7PkRFellMlZcfbDEsli/M86DOgd1b7YDTlechYE33EyqZ/Q81Ii6HeOjPVZdRcxgPJWjJ9rB/h4vrSKzAlzFfItRcQdQICU1JF4xR6V/95shs00M2fWoPtl43Xze31NQYpJ9qVkv++AH4p1M+h+HqnNaBv5yZNaHOvjsReJv99Kf8dyH/XjmgCSPkwBClU5CBTlzu6vQDMDCpUFFTgjQUMVCKiSmvhggzoOHu1fzyBdlv+hEkFKUq0TgTjIWteCXzcLvxaRooACRQnN5ulZ8cLqJX25gGzRhOdtLfJV1ufFgXxqJpQAtEvYTIQgPGyR+qz2G/zdA3Ivnj2z363Y3oxF3e72W8OBvB26m+/bvRaDG8hAfBTLAy+wn/B79wH9pZQ0bZH2/gzQgjXZHBAlUXgMoI6rfT5BIDRVnxA/E0aBPmCTIch7wBHpb0J3iEx913kRXiIwyDyEd95fvU60J5WIeU4hhRpIf/QvER5QP0yKSMacOsyMF/xk6I6KpjeyXIGgvECoZ2dnJ9DgAslK5TBWkUkT61QD8yzEYQ/THAySxk+sNvDoUyAHZ5Ustq4juX1KKIp8smsn4YUCwnQNvtM6tUajVvwwhNHwqjlOBaJvHeI7pKiLaQkBxOR9mK+T03qgW8hVj0zGP3i06bOghy2l44cZeyhWt70TWkKqultL04G+Cg61IYKnaf7uzPKthh3DlQn1+j96de18S97EBlO+6j3/ny5AF0GngqTqr6bYKXHp4QJZowFxAPdeAvGzIxE0DtN+mZb4BE3DVHJmfZPgNLVyKqEL1uBx0nsdcx/Ru6r4qGHiXOwH7rmmqgKodY+s1g+2yr+lsBuZ03N2VhnxfeGnnYI8J9GLIDoYDprcZD88mNpcTKeWt1BgVPYJiqnXIu5qfKMbjYdFzjY/ZF4CXnokVrKjpVg1mt+1yqlE7bBV1z6FusWqTSaauNZbZBaTIRNu+WMRmz7sBWDv80T65Z2ps9lI8QXZ5ZE4raZT2W2Q11A8I0IBueU2whAPbjmnIwgRKqtGiTFLue+L5s7984n9xDNj+QFTN3KAtfkXJIk14ArDKllgXuGpnz29B1xRtrSVUl5/WZWXCkUu+dSCrKf0xFh0kulFlwppPngXRCX6vcj6wGt4ZdwmUBqyekgn8gs/WNO+Dhbwoq5pfIZfMqpDp2jfU7BviovPvh1ruRN5IDCsQhegK/m4AUxaPZAS/ihelI5qpEeBtqxXxFgAgFGYegZuEgbzTnkNfUEn5zWxLSDXGTSPTCxXyCwMPs5M9Az71zRn9AGzdR4wtCgVyZaC7oOGGZIifAk0VazJHyArafhOnzzD6bTcvIYOabKDz0qVz+JtncHM+qEG3+w0/nKx/5amkbwrSnA+q5In0gPvGqMsKUmK2UQc1MmhBmqf56Lq4DHNRh+Cyq9Im1jiDDFRz5JXHVOA6a+W1um8BheHByeN3+lfwZRdjWtIwqSiENRZAp4b9vrCRVzACabD4QzixywB+kppgUk5WFY11h9/cHf4DpzAnfVPRxuTOTBzG66gLxw3bkDaNj68dFunRCxP0+fkfTwDTFwntXr4/NDSIejOlka7/FyjyveP659WXtMxdWPqObwCIT44P4dqKMo7coxNZ7sXeDWWGd8Gh9SlQj95eE5XLu+fFqswr49HB0XK7Q+zo/1Vw3RWOe14cWPB5CRj+GfO77PT/l/iKaS1ldA/KGsOxuh7QOc7NADUDIBU5HwJ6ZaoGwCc+bHAuFbU0GIPofIzcu5BaRM9lmlbKPpZP/8A1ksDfHwhZm8I2Al8juYp57m8dHMZVBUjLBF7QteltDOHmwhmE+tcARisPpCSBB56dmRHXPqhxTUBHwt9nZtRKI9OEPc1KwPGrsgt2E2j/b570jGJ6BIdPsG1jdqhw8ctYeClMT1FbeCuqTVwNEiaV2mrNA05qGP5n0w4TyhFzZdYi3AwTDOx4O52sfmkqNVxi1dnE6kXTUbq5EBF0ik8eAYeZMQsBjQlC0j+ZMwdhmX0gNOHGoO1BOCnC0ttb2CwxTGAWgM8+NSr4jjY9aoo5McIhe73LrUEEjQuSAllYZcix1ZaRb97ovBm0avWbT65FWvW8swr881+viN3fmmNVjprg8KlOg1OoONovuiaHQ2iletDmyvzZ/WyNqKbo+1tVbX2i2aZFudpfb6Mi5mxSI+7XQHRbu1imwAy8WgK21abS3geaG+1WZvaQU/G4st5AzYeMS6XrQGHdb8otuDC85aozdoLa23G70CuW/hztZEJ5ZRM2JdXvTQUHO12RnU0DCeFc3X+FH0VxrtNltjdY11DKPHjhZL3bWNXuvlyqBY6bYBDtQvFpvoH2+P2hpGt9RutFYfFcsNpC9gH3tFFxXJIFlSu1m8WWnyKVtt4H9LA+hpOJ6lbmfQw89HGG5vEL9+0+o3HxW4qPY5MxSWZKScXXyEUqgHn3aaWhFnPl8gFOHvdYw+1FksNxtt3oD5sY01lK9V2dDpguw0Psd64PIrGyVQQ2JO8+/uF5Ac4VkDmjk7ZBgOtPJ0r5VfiTPBcUSBw+qIbk8F/p9M63Y51q2yq9vlVbfMqP5iLvXXs6hb40+3yZxuiTPdLlu6XZ50FUOCsMVnd4tFhmN0gacCLzcIRCXOhLB/oTFIW7XH4eHdu8XaxRmg2GKxgeQRNulOZF01E9JZFLLZ+AJGREex3Di4D8i2niEK8XaBgtDOiSciLAIExKNNW/eLbmMkYuS3oqM6hi7vCAHwHyP1oo9Uup+KMB0eIoHTBFmiBWHXvE8sBXJgBh8nF+gtFVoHZI8aP81PzzhrtUL2pvwdGWIYNru+i8xjYJ3HRwfCpORLyL5sUWKVWalEBwvkVtz5bActUz8qdckoNkJXeCUGFwFztrRmMXNznDIFlAGnOMB68eOhdFKfc0xmwQUP+MDEofxbWZCfsHgMhWfUpfgJD/2bSp3K3GSdSx1T0cz3TRH9MDujsw8AsOINgB7W9tY1cU8+TnwPPAyoOK6TuG+hE1IqmyVmCAytRdoDe6YzMrQYXvKWY87cDvN5FGLC2EB3AncWQ+ulU+IUBaUSTEBWLRmn2DTLxECXL9V2qyz9XTisd7HdJsNfmAPxHU7yydkB7j7yTV322A9+rLit4WCL1EsnSRkWOT5smLoMxGaDBxEXIC73oQIXabcJdAzvVR3Sps3f1vxdPTeoezAKETRPIUR+F4YCmQE3eZEEQDmnzLRAEBbc+EdQ2oAIpAHAVKN69OWpsIm9IR2NJd5ePH+kKWwfjIGNgW6Mqnk2etLnxwasg3yvFC3gIecZD56c/JkEqsQiKUARrXA0lm9RTHEF3HrvwnRBzClaMNGy38rW9x7cm41PhacdTl/qPqs8G72nYdeTU07/4NGlWh48eNBgFnIQnaFzDT9wtRCpr84WabCWDR7zCwMiPo3QERgmClA4xDYRIAVlTir8wKLs+qkfqrTBIemIjTjF3RG17UnG4inGA0OiykKVqUfRnP8qs+TnoDiJRzgeHYDYZOprGGf1JPs4QajIAhwXLoR4PovXn8Xrz+L1Z/H6TxWv/wcYbM13mIECAA==")
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: standby
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 82800
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          automountServiceAccountToken: false
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"sync","deadlineSeconds":82800,"from":{},"to":{"prefix":"standby/media"}}'
                - name: FROM_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: garage-key-standby-from
                - name: FROM_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: garage-key-standby-from
                - name: FROM_ENDPOINT
                  valueFrom:
                    secretKeyRef:
                      key: S3_ENDPOINT
                      name: garage-key-standby-from
                - name: FROM_REGION
                  valueFrom:
                    secretKeyRef:
                      key: S3_REGION
                      name: garage-key-standby-from
                - name: FROM_BUCKET
                  valueFrom:
                    secretKeyRef:
                      key: S3_BUCKET
                      name: garage-key-standby-from
                - name: TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: offsite
                - name: TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: offsite
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  value: us-east-1
                - name: TO_BUCKET
                  value: vault
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: transfer
              resources:
                requests:
                  cpu: 50m
                  memory: 128Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/transfer
                  name: program
                  readOnly: true
                - mountPath: /tmp
                  name: tmp
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: standby-transfer
              name: program
            - emptyDir: {}
              name: tmp
  schedule: "@hourly"
  suspend: false
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/component: transfer
  name: metadata-transfer
  namespace: garage
data:
  transfer.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"transfer.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9+X8ct7Hnz5u/osXnxENLHF46KNqyHk1RNhNJVEQqdkLJdHOmSU48BzOHKFrR/u37rSocBTS6p4dSsnm7eZ9ncdA4CoW6UCgUlmaTIptMx73OdOnr373Lx9nJSWdc5NMie5QdnP696Ezb8tt+7RZnL8ejS/8ZBb1hQWXFeHptq50X04OrIZU+KSYdX9uXU236Nu5dTkfjcrsX+aCYVDXkj6oNyqejg7OgOpdNry+LgzNb8yKfmE58zUtbre2/6pl0RoPBaPjHQ7RodU7vZINRdzl79G12Nht2pr3REFXGxT9mvXHRWs4+/C7LpuNr/jfLxsV0Nh5Si+yf/8xaa3eyzulxaY7odfl47e3b5VaLaj7KPmTF+8vReDrZzj58zD4ut81PGZv/a4u+xjgfs04+7VxkrULGBwQX49EVD/sow6BYO9T63Uc/o8trGp2w25qO7mRn49EA1d53isvpnayLReEZUme9s6xFn7M//CEjJI3OuHb26NGjbGnEGFyiyZW+WfQsWaDORuOs1S+m2a/FdYaqZTxQ4+VlriwD39Ir1u7k/T6Diw6WCR7q6BbGEsBtw8wTqa19ByjFYNsZVohWDuMco/gt5jycDYpxftovtrNbLZo5cBJTLwMmwy7TXKla27fECgmC3YJPR197bE9He4fPCdNYjztZb/Ji1C2e4//vZNN8jIEYpJb8jWq0arceZcNZv589dtzY0lROPQESoo47ejlbgGB1Nds/AwEUWW9AFFKMMWTWG2ZDDJmBli/zae+01+9Nr2moIsOqTC+oygRVplk+zACudHTWw+SmF/k0wypkp0UxRAfDd2COoos5Znm2a3mDq84mveE5Sr/LT4v+ivRhR6SexvlwAioYZK1eu2hnSycnxQSYmPWLJR6BxudRJsAK0HMhf0pHS1jTfNYHtWFkmp8bewnzQB+WJZaY0srTbRM1O+zTOt4yjEn/tj0wjHZHQbwud/zwREvv8v4MBMMLqiloOp4RNWBlTDMMiUq/WwaB/A5zIKBOBNrJ6vWoMx2t/GNWzIrV3rBbvG//fcIkY6TJCVc44QpMlFYQtYiflub2tdQyCNlgiYF6G5YVQ6lPJTQuoQYDdfr5ZGIqEuZXZbpSTwqGxfup/Q2KQE8zjD9ucUU7iAii3qTNpeg46MZ8o57o06jXzdbsN+Ik/NdD9meDgxi07OjgycF29hqzuRz33pHWkipnvaLfnWRXREGyFESZNEEgJlvfIFowXfzXyUWRd/3sUDDNe/2gYNL7zQGu51uaaqdf5CgOJ5KBRnhpyvjhzoRWwfLFFYNoqnlMkSjk7hlU3d4MyxBbXFJvvq2uUfr4MSv6wF25Pxpnwa5CRDDKbt+OEdEFaRMiyjjozMbjYkjwewhCDNwyVcL5i8SthsPMxP9gNEVUyNCurPhSI8fNiELB8VzMWsckYEcMSTrCXfojQUEaOx6JFAN9Cwazqsa1jFt9dXx4PTgd9ds9KIEc5Po2aE+auB7pVxck1FtJtF8Tg6Xxw7hxHdsqIdYtjAGnGyFl5TgaM98b4yUlQi9X+r1Bb5oWn5cn/HGe6Iz7WFhsWuGUENtWElC1y2c0zF22IkdDQUsHdoyxsxyVt1ovZoPTYtzuTfaH0+K8GIf1oa/Ub7a19oewwKHh2CjSH7/N1mAnaAIlu5DkzBHMtb3xGDJsae/9JYw4aPRfVNNfSMueFlDmUG+ARgy7dZgH3Wx2uVSScMLEVlfRCIwWLwqJ3HIYhO+K3dGMKcORuRGCIr3EQvMgqzaaQQlVPFqbmYYmGtCnfHPixsOhaC8cfzwbbmD8fHI97MDkHd7Bgk5G/Xew09rtNnTIpBoyL+hcb8UExgLNx3QohuewZfsKQDIjtaSV+uC3EmbMqxwULdW0GJcNgK/ppSChVSmkcM5GLxGYDSYsOLW6jPDVPgXXtMhUxR4i1YGaSoCI8pxgbA16k6JtUaFaympr4vkmoHIQfR0p1BKDRtVH9SVC1HkxFBlqUaUxRNRuwG/REhL80Swt0pJIcmO6v1I76x42SA4MGKEpOsSOQM1M7XhUHT9dsk7lf5fFsAsDqb4Pj+NUF6wNmefDDoypXF52uyyRyRQtSQk1Ru05TEh5pQYxUrdGh0zy96v93in9G2sQFM3THmFrrzuqVUbLboxbaOMplTq4zMcTiNpHzrXQkpZ3shG2t2XdT4R3uPPTS24W1C2RMXXvqmIE93dU4XCK7SZ28FRB/tYVZC/q6uifutrznZ9Ovnv99Oneq5Nney++P/oBde/fzb7K1tc2eCmsTjydnZ0VY1qnYze3JcI2LIYlT1tLk/NB/0nR6euyKQQbWctBWX5OngRd1IU2hq7TRXD4dPbB1XFVW/7dqHutywEMlKsuyafA9WncXkr/QgSvizvdfJoHs2GX15IpeKsxt/eXvRdH5GlS+KCJxmAWE9pq98xOhLwsEba6wFYOBok+JbCRQDfkzRConGDnFJTLBGfToL2pHHTZH2HbHpZRtRImygXUslRakKESrkhX/wT9hStmMBwNPyQn02XeCadPI/ov8aI4J1+azxRPivEmrhSsSz7skD/MNQvssAU4WEtDNiO5KlkqNJQyO0iMfif81DKVVCempP0Pkonmb3J1LRmppOuMi04BbcHOw/JX4dndi6Lz68vRpMfIeZRm+3Jj0MCINA3ZiLAayhUwdXyj/8LO/eDEV1Ch3R9dFeNODsnqJxOWo3HyA1F1uc/+CDSwW9ffY7Dh6Bn9pGpLcPDg9+tL6GX+nQZzkL/fY9FhLd6ajwD43vrGnH6ewMt5UdWPfEQ/TsJqtKfAkFLbaWKpCVskixw3aLiK4VEuFgPVWf0q+++Tk5evX+2dnGRfrYZHB2whJoiReY/ILCx4NYIf0BdO8itTcpbDW5EEU8+KhEUlfQmL4fOtW/JnucpwJOKDKxmejAnK1klMCqzPhyeH7e/2vt9/UQUCLxpsumg5w4/lxlAP+0f7e6QiKvp7HOGeOPOn589ObEvyTpZruK/lIUXqP+vBDA5pgSSehv39oD+ERazFnMOpOsgxo46xpi/0eF7OxR3PYD2PsEPdsfqHdSy6xN5XPCnpUWvbZiUC8AA4yhrngZTTHV/aYjqBiChTTyDoIw2n68qP0Ifhrxlj1J8N6LviUg9uARPXjgdP9WgoCrG0SWcVFayChif4oI3QUQi1U4lPA3+SBijLnvpjNZLn2ronLQa9R2d1pP7Qi/7qFSMO7VzPdTPBsUxAdaq4ZhYERR4RtDmjok89OjJBExpoFB0MtnpQ5nn7cja5wJ8J4PMayB32OqRBRWE/K4bn0wuntRWcBAok/E6fVBFJyuf59IJkPjNtSeHegYWtALKtO9NZTl5HRTxqonxESJ+NNd7uMzhf49M3WR//3L5dRh3qePI8Ni2Pe2/fmtYkMNVwsmLU6Fs1n3ifPrnq8Tmm7y6uATuH1LE3/rejz2QIQYcckdejbAXZ/52Cxn+Ni6VnMT7L3RKPsXNe85mxVD2b0u/EeMH3yOpqAJMxZxsCZY1fryBiVVXSSFbfNYbLHIYlIGKfogfnObbQspxEMkQYdFhbdIsuTKjstqU5WupwDC1M9N+anh0zuEIQcjGstJ1pz5ren674fptavANAH1vM1cyess4VbX8KOyaYMFrK0NuuwDrrQ4bVgFXHS1rHCV2TIlxyx/2fxDZ1DJO2EwwNN4ahCZfU8keMVLeNCzSfdgGC5J02iiCEF5W2c5py/R71aowTHP+TvL8DuNQq+uKTnLQRHBwaJYfiBa/sWh85MVCxYa96YtKq7CkgvHjmse+K+CJ0MoVuceePsmE4S7DsULK03A6b+UAZ5XhT7ZPApm0PabNc2zaYgID04zjnqBvv62kjcgLnc94rWLxLePqKd0LZ4gkhj7crgSuk7ED2gke56Jp5ExN1K8VatwDoA5iqspR7ZnffIq6lUJe9YaDjCXP0ydoI3z7KAnHjayAciq37jXv3aLJctG6L7sZWgZnA0mx6trJ+H9EkaWdyqvu75e7v1Xd/WtV9KJeieW66cezQmw/jode3HriiDVP0cD3JggTLVqVMjMaO8BUj4f5aDIgvMGDc9+BvmiqfbQ1Koyt4zPC+wIx+f/OGa9QAgaYCEy/5fbgi9sxalJYYIc03TbyDRpDUeQdrOFIDLtXa+eVl/zqWqXK8784XmrgdnZTnEDe4GxHbFH2lbWbyKxtbXBwoGg1FezSE6KoSurDzcNJI21oWcHq+1d0Znecl6biqS/Enw1gN1D2+297S+rM0NrzssCvKFYOvIhtLdZRCaMP828s7F1VKIH0geN0a4BARpgzZ0cU7fSToTu4qkKtjU92kj11XwZY40OoMeNDxRblnpvVEOWN4XAxG7wpsAMmhRId4E5pseduRhAtIvChXNTMpfdFsb7pk1N7JLuLNRjjDOKQv/IoT4bPe+cx8Z8+PljWaVkua03FzYCSGjrG4gl5YFXyWPGZ1/decoCZgsLTqSNUtb40mTxB5uObGdpdPcGENYX21jhPNEHKMquEOsAkLhVrvVtCk7LJQZw9N7JbYeXHLto8JOw0pdRUSmdU8laopkGcKWvtnJXqMRKeNGk5JqaTlgK1RcUEfkC30r0HBByOeEBQtilCRch0d8a4gpp8S4UiouEVVECyuwswN3fQmlRWjGjJYkgb1VFVlRK0Q+2okSURkI/qWUIFBjtgrXqfEIAZCBK6POq01immGOCmRluskTVqGImTH5euG1CXbPlZvZnedrpmyVxPDsAk5HWGBiS90HE95oGj3bqlLWQS1NBOZAZ2L2fDXmGS4kKPb6A9j2yb2vQK8dFElJxqtK/Rs3t/lUT9hYX0vDVZWVZ63tBVV1dpWkHFzAnYC4T+bWslz8gm0x548ZXXBNECEYz9EVIU1y0ohbaaAULV5x6GluLZBVh1t2leiTV2VrVNpvfHhBULHKF5xfA5jBYewdsPH20ZsXI7dF7pbhA3MznicX5vtgYTsuRrR6lDX7cllv9cp6M4S3SCKTTRjS5vuyBANQtkia7mkehILIdd7qCe9DKVVpKnvPtk52hnTiqz+/OaYf705/mK1p+s8Odg9+uvLPVPL/Irq0LHoi53ne4cvd3b3yL13MZ1ebq+uXl1dta8226Px+SqqrK4/fLi16kNEoh5eHM7rY2NtbW2VD0dXg8ZyAsr3vfB1OwTnDpUNcQMsHiLABEF1SGE6NMvj7ZOdlb/lK7+9ma2t7a6t0D9P7vN/t/jHU/7xlH9sPH2K/24+4GqbD57wf5/ix/pT+gKYd/ED/+DLxhpX21jfoi+7a/zj6R5+bK6trePHkwfU5ulD/vL0yS79ePKUfzx9+uTtagwyRVj9J0NMg373gAbg72ub93mATRptY+3uWvtNdyWclcRS+KX4r/8RayFQu9X4TwV6seVwTpne5McLKCHm2hZuNJY8ngiAIpsS/0dB9fLjDeSv+gVnq//1v7yntTzWnynMoGaYL5e+VF19WdeVxCrA7K6D+luGLJpjTac4LIOHYYwLBe9xDTXRL39qo69pXUe4oze3J+wZojpxd+zS1yfSHH56tHNEItT3xxE02NXevu234IjfxWEab41Or7HZGI1pBzTIx7/SVUbcWTHYCDs5+fGH/SORoNX9JRof7f10VG4g0cd9KHmYgUFdCbP5a7nJH/LBJd+emMw6F/b6GRw7L/cA286fdsotvvGeve+hGZ7s7T5LVLr13bOdV9+Xq578+fXB0d6TyhY4chxlS6f52H0zOjLVwnyKq9aMYWpkS6urp/38otTyyVGTZkvZMUXJp1o3H5s6WcJsXaXdg+fPsUwnoLdXR/svvk/1QbdXg9rJSqVaWP4nVT2uZARNlmyTnohrotqQsZOqK2bQcTYZDQrYqcPzsEklYG+T9U42EjV91ZevDnZP9l8cprDy+KJXrnfy3cGTBFNQZbrLO/YM55tUopIaLXGrpexxyElHO6kGsMVHCiG25snhs53DHyrrZ6uucOfo6NX+d4maeVSF7bRUPWK3VN2Tw50fRTZVtcpO4nZ/2Xn2urL6o2Ttam6RRoEgCBruPjs4nNPQBk1HLV+/mDNo5ZgiQ0/+nGhJCEG7R0t/oLC+ryuGNh28rumA23vap1lWUM+qX2RXrXbZVnP88a0Xybuv9l+mOEXCCr4NJJxU1rRf1cTph+COh4709J5lXInunQ9bDYJ0g4tFg0sE6fxBRcufw/MPw8MXIAQoW/pGFRBWt8nW8UU5whtR60u7Vt6VqANP/9OA9UU7e/3e+TaOYrdUWd5BKCkVbqrCTm/cobK7qux8nL/jihuqkJxqVPZAlU17uLRBhfdU4Yz2hesP7/ui3U7R7XHhQ1+4dwQxtrGmAMRxEgO4sbauCgXAjTUFy54BEIa6KuRxYWH7on3XoYJv33aoANx3HSo07JsO1YRfmAlvrKmJHNhR1hXYB2aUdQX2gR1lXYF9MMHlfwSdbKwreA7sOOtqNgcCz7oC8eiHg1ewNTc21CivHTgKta8tOAru1w4cNcPXMsiGgvCvtsMNNb/cFSrU5maUDTWVvGBK3NhUPeZ25A01l1wIbGNDgYi7QIKHDQVibkBU0+sYAtvYVCAWFsRNhcTCgLipRi4sOJsKjTBIUHJXQV3IuJtqwj03hIKvZ4dQAPbcEAo1PdOhmjD2tjLhu2oiIzvKXTWRkRnlrprIyI5yV01kZAnsroJn5MZRsxkJPHcViJPfZPU21MjTi9F4iLJ7auSZBfGeQtjMgHhPzWXmQFSznsnA9xTU165DNfK1qadgpjwyECz3VW/YwKHkgYJueDqBoF2/r2DrIaSTJNJ9BVsHrgUqUmBc4q4IQuDW7yso5A4vFaohrqVEQXY6fgedTYUan1AHVKTIRcTlfb044+4ZzUCB288h96lMgYtdLZUoaCcXhIsHCtZB3iEQHii4uoIeBdQlAtsGBP4DBdZkdrmOoi3VEkUwsdcfKFBRtElFmmeNltlS4A96nTGBv6XAh/M4pyIF/6DX7fKktjS6je7Y0oQ+7uKYb31LTWJsMLSl5nCGawzrd6lQgcyFNI8tBTQVblLNh5pGcNl3QuA8VGBPe/CpktDUKO296wk3qcEPRAVvajEwEmG4qVn+sJPDckehJv+JK1SY+CuTyqZeurPhCKRyVytHYboHWscYZn+g5dtO//IC+H+oNcx3uGtGRQrT3+eDAZep6T4p+lJPAbJ3Oen1CeKHWpv8zXSolbyUKAQcXUgtrXP2R1KkEP8nuO25TE3iWT447XKhmsXzGRWoObzgAjWBn3pUoPUtEyhBrxXNS66mYH91AQp7qBXUYe+c0aP1zlFO42lcv3bI0aro5QX1rxXRrpQoSF9OuCQAtTjnEbVGNGuphfmpIFUL83OzlppKu2YttXIoHLhaSP8mHWoBb0o0d5i11LTck7XUlPyrWUutQvp2LbV4HxAq76k5DLlATeA9Ieie5jG3lvcU9JdUTSuAMa+lFv+w4Ac5uOmhVgBcSGVaAfICa+k/cxjTGuCSl1OL/46UKPDRkEoC+GWBtUpjtE6uIfMeahlNw0KzP9QS+bL3DiVaqhZD0n5bgYlfDEyZApc8MFwa2N+/XQ3/zmWq9W9XUqQa98cADkVaIvelSAE87LIpshWYygNXqIDuT1ico1D36Aq1ojq1hQoL/a4p1EJl7ArV6KeuUI3ezc+Rw4ZL1bSf+FLNaNjVcZkC9KLo93uMSm32IgBuQKpsKzArkQSMIuNRqAB46QoV3fUnouNQqs0dV6pZc0SX8bhQTQBabsLja0YoZqSatzY1PfcG+Tm1vqvJ+aroFWOa1F1tc2BrS13e1VoJ1wdJ32zd1WSY94szJuGte5q+cOOfUHpP7zVntkxNfmzLFJhdW6agvLBlmu1M4/tadPdxtkxlWrrMbJmir7EtU+TVtWWqvwtTpnGLGEkcEKP0gWYfWD6wKlCmRi7eI7SQC9XQxeByCosOhXqLgBg+yIetB5qHekitwGUKi7APTaFC4xDiBiVaSo1HsHBRpsbAZQ0q0nyCyLMZ7B4Uai4dXeUCttabWP0eTJCtBwHxIwCUyxQwPcoBxYV6H0i7QBTpPSTZ4FsPgu0P4fqB3vx0cu5f68DOTIr0notMfBQpcNkrC9tv64EmhUmPUaC5AtGADJo2sEkq8yCa/pnztrRzgi55QC6jUJO+VFMjMNNtabk6mZ1SkUYQbG4uUrWGtpqewOyUe9P2J5pKmVrrEZn/VKgVNEiHzVyUalIR/t/SqmnCFvvWw2BiuFlGVB/otbEr1Ex4hjwGtJQP9W5n7EsDSUHox3GrKkN2TikLiPI3VrIaZZcQSJgO9KJez/7sVAoVNSCdHCexRamCs9vLB1y4uVaV+Iju7obX0ssh0pwENgzSoVgP3YpzvIZR6RPOnCEBhqhOB6mS4AxHCRSVAr9Jm1Kd7UL27VL4E65Ib0sC3bLPkvunMV3iBnUDx97o4+Sr7nhTg+wKj9VffHnPRRm5uGEzM65UOugO738X77D3NlF5ajR7TZA/c4hSWCLRk5Xnvggnpww8+bjounDZUwQOlG8r0w0r3F6koAIMQv/ijiadBq+2Hm///M83k2UbnPpm8tUj/H/r+MslJD8+/hn/3F5+s76qL1XbMHXu9rH8S/dC5lzIGCLNbN5HrioLLCXr8VGx8c2MdGyvvYZREXRs72aZtgiXdBlCWssIdL/s06H86vHPiKhYW3n4dvUc4frlW/l+GU1H5vCcgpQpL5+dASVmDhegnEXTtuH0nCkMxJ0qTNseZIyaHiIgoog4BwIl1rWV0/cIgzsj0RUmBwaxKO7grN+PbnWaTvyMXUVKJ8xZmktfgntBpYUMGlgAKlcLEfc9sEzxk6SmMsmWHG84dkxFQN+K0pEQqkopchh/FL5Mc6FwXIqckkt/CA1LYqPq4nO8ZljcFD/zKMzU4ZqWmoOvHcsYao3BT1BrCLFM/SnyoVLa6tKl2/DOxRLOtUyHjGYfzE/RkiX4bqO4O0KWD8ooLaLDLa4EZoYdxMCDlV1yn5bPK55lqWuqKWkcXjemjHGUcDNNDC5RiMlpsFx77TqU9VHPNffP4x7LmsEBQBoSf+I6mLsUThlP/FVpB2lFxhM3kVJiEsllVtdRAhh/Y6I0Lwcnw0e/YuxSqhZQGq7q0lczNS7RccO2phN5YXUny99MbrMUz/SVNCvOVIbbMlGEeRHCAOOm1+xrUskgBOo2R689472qJmpOJQOOeDPc5Swy4VeTWUa+w+iJvibTzdgLJ5JANrhFF2dh8gkGE2lqkvfwDDZNvUqEnoHe+wKA6xJm9gSbbY2ZCO+2RjXA4W+IXj/RcmPJpxs0qdHu3RTzBTkMTKYrEq/llFhaDinh6RH6emgSalFgMTxr55pIg3E4RRVpEpOkSlmD5Y8qdK6qHkW+xfQY5gF5jTy0Js1wfKGzERvMy1nnUomFRkWZ5MLBfdIGjj53NUP97H+HV2QbkmpqsRKkqq5G2SR/rOzVIxu3bAdNUgz6ZM8m0fMp8pLTNCm1s4cpvRYhuVDd2vUts0alegRASBxXxQqRZbSsk7yR+ak41JQcl7L4Ic95uOlDDexwaOenM9u5hvTD3p5YyXAL3Sd7C/sJE83Jrw8c0L4dQ4X7EDbhmHnFZaG8aehFcqYZ0PGjLk+ZT9HmboHo7EvJBChhkk8asdp8+AfNsUX/UfOKd36UuoaquOsuS9uatqjKP5Bfx6wiZbNZo2sqSxicmvGWjprTxRPcCyo1vhzj9jMl5LW94F5LWAN3sTgvkKuwHmWrc7CTIGNzmvcGvACRQe1GM1/1zRY7TjorjZEKH0wXSObD1aszgeFCtctOh/dGYF8IpkuvRdAUPNQnJ3x95uQkgjx9V5woypOkHSK+VoQBb34Vuvzdpg+Qb1W3pBOPUATAHgt5lB4QqRQx0rSxiEml5PMZfhXH+8I5QieUo3PemRLVk4AhWrJaKN3HSAk0mA8nRCwl/6reUDYQX8zrdLVOBEcZiMR9yZDFh0AX/R3XcCw+BOrxZ3w50fZQxdYmEZ30YrfS2qzROCH1G1zKKuc0qNrFVu5keTfL170MqIMZvC54aeGUwmNINZP9Hd5MY+NcspOF5rkCNhokTnDg74OGcweC5sxeXz77jPOnq21zMBBce/tsOIhnkFTscSqJz2VFKEvPaHgg2ev4VM4MZwqEAbCq0by8F9LDMS88idEE5prl3kuYG5wE0+FAM3hilDDDQ6D2FBbjppXd1euQz9l9hQml8qFHCxfahGqgsr6Nq8WUHKjKCsuvoVwvKUqTxdlPalL0z3axlUr4yBuI/Fo2qtAJxl4Oc3+AYOtVAdWoUwX0fTYmi9QQv+uF+TJUdZYdzZC0+zbtSwlKK6VdhazDvlekmrs+bISeyLA/Hh68YDMEufzPrks4CTqLb9C7GSYRpNn28wkvJbhEaRgRxLpCPsQo0yd6pkb5LO+yLPgq9ywqi39CWlrsXpa1DrBF7/IxOVz6u0xlLiv/1thMpeqs3IdVZ+00l6HfJVsjh2cIjr04TVusd8G+x361j+zhs971JHZeejNXssIqtloJCktvucqsKPWEVLV1Rgeu+I9fkir29Lma4+XmOZQ0dWkPY6kiLmVQ40IAGhJCCIqyMYkD5C97JmOMqVsJyXFTS2kx+cGfQrFREhyIszCCI7Wmoe1QrUONLyDqe66WDBvMsS1SroxEjnaQT29y6BWXJPf3vxMZ+N2LAqG3MFZzyAkM7SgPJCgjWQtLpFesaBElPE24qzk5MunMLo9gEyOnHXLB4Gx1qZKEozR4oEHLeT5GJDNQTbW+KqXyXga1rTfzKOnznQA03nxXWBjR1ty9wRCinSVMcMwussQk842Zrvwkg1yvC2gwtSsoNyQP9zzSFfMnTrlbdmCm3UY33Kk34puK88AGblhrilQd3fr1/7HojeHcpzA76Z4FuybmxOEenVl9s/ptIO/nI7+Zb8IkdC4RWbwgLL3nUZBQo4Crd5+2E2xPw1nMW/im9FmebUh8/9rk1sauj8xGa9zEzvG0gz4SAHXeN99HM+d+CKYQ9ci3rhg5lHemVfTUAFu68pZgxVmbO89yxB7SevDEpQbVPKuK5yzLOyjpKzLSp4E9x+nQqJqPBzFTqNmtLAJ4UiKWXgGoyntMjzNGyYEr4OC4DAMGqW0AEnp2UlvDCgnSiCU/RbCUmblEYy68sJZVzOpPNpDc4dssov+qQ6ZQ+eNV8jROUhzIVJKqXan1qY+3+q3Vqiz+7pW32hX7vLvPkheCE0bKlpRYodqXdtONKG+9vCPhMtpc1SEn2KqqralsRYeNN50xh5kE3MlXs0KLtpo0QosiaXwsbGbMY7GSGcLV5fmyqtdvJEVV6dWykO2k7NkuJ0ulP0MjMayME61SASJ/owlrYnPxvtJ5pCrCKIBS5XlmSlT/2e5C3aN6MkTHYs3WCidmkNRBvM/OFOkrxYr+r8j8KddE3kI5OCgZStGA7QknD4zf3gGm7UribWvTOR4tul+uJyuCP3wW0qhaUk+l4VhvCId+PKkGjrBaik9jMFwA2c9rt1eDKGBBc2/yIn+BpBYIU6OQIx422uiQdDPdShU+QDd/fputr6/fxf9zlEhvgqBUCubiHhso4/0hR7PiTh3iK2EbWI4KDQObwPgPYcgkgwRl+3XdabgOrYesfDnC5RGGriZjmZ5E4rkKWkPg5KHFASe+dBjhX5sOP3iBYYMP/Qlvj7J79zYe3lMf7+HaDD8FYb7fv3dvUzem3/fVd4PtSuBPCzzOypnZDjkzm0N1kC6NTTnhqG/i8IOSIHWZwipMmvEU2jzxVp19XC6Z4xikEuSPa0ArL0bDFZ8oDTOFEi2QkXaMQ7wGOz5Yq4vYZJVn/EYicapfpOyO1YZ7fz2W6eSPrU4i7JpJFTOIvo9QouzwMfYSnDojcQRj1VOuLmsvB1mlgrr813naRWyDpEaREK4Gsde7+ZDiqCW3d35G4kE2INkOp+rBnbLMvDlo87a2fWKmZNC0zupM9M/pfJJAqqjJyoTOEjTne7Mhc2GP5rtZWp/bumo7yf790FKIow+F0syDzOUHSu1Oj5zsISgMRkDAOB9IPoAVMwxzbSBF5mzPakKI2Vnt4K/yfVgBcvt22RXuk2aWDWcdfxy3VRNMvGxZc1ofNou7rTq4rlkj/+pgIIri6fBDfCYgNn71ruLlVxU3mwoAsKibIQ/q0wT6OLoKt07jw/ny+X6Nsim9J5jsUk9OJ8r8F43DOTUTGGkYBp3AlDywBRVIPNujPWT5lRDDjB3OIi9Ov2/4uMb8+ENyDZrwariq2mNdHa/fnM2aslsztmvKfnPYsBk7VhFsuqxcknL2iPTGhVw59sLjRbTsWBRa9bmhMIHFxQSWorrExlrTovFcppagodn2CcbbnGVJGXUEvPK7mnmqF60Vc6XpKmkIUqS+vK8xmk0nSNqTQQnz1QO6lRTZgVVLrBakigHTJqLJ8ZgYo5pik/Q0H8r4d61wM9ke6+iuGeEEmSAbr3/5wKI0wRtMx+ajrJ7VasNZuQyanzAjYt3bqYVrdp6yIAZ8hubq2d9quqY2O3MN7OdynzT5Gq/audVu3Ep15Y6mey2AVPYC4iuxXCnXYpnSPAifi0yaHKulBn7ccGCXfrh6YDIl93H9JnKo2mKTTb8SqDIUVec0dBkV5yMQGGVgoutcof7AUT12ubEOSUtX2YjSzanSa/QrlRoqpebJTqLLRvzMCGDrLrf/Di9Pi+5Kptm1mcJfgNvj45zFpZ1LtF5nnloOBVRCXCsrTclaMn7XPBA+GtCDLBVPcTeSEc33DXpS3VGHH6NT1o8t4tg+bGGDy38GgmbTVmnbqydlh+Mlv6VdjBrhny444/r2HOObjF9fNW/LyDsIKQiSgjM82a61sJobWAwKp7nkWN2bG1mV0TryEHfdy/CedAmYG5Pk/Afwm6+Qe9lnwTWqpMt66WrpUq2mWeC5S1m33yvH+rGvbX+IdH64GDTuAcj+Ncco0lm9hULlQNAutspYvzopa/v8BGFTVrTfJkVhOkoFPev5qHAVK14+meDmKAdtI9kHXBY05Uxq/WoQ/pEyjRITSdrqc63i2tY30n32rYBKc9dN7LMZvYSiBHFV+dnq5lw7R/vESbUlnybfZtRUQeaGzRR5m5Ia6vasGZ7nN6QKpUsTlKeme9x4z12rwxvzUV3PVXw0l5M+ab8ePWVTQXJ1CF2QMdK0voB6utH06L2daqp/W0v19dTUHO6SrmjqCvmX+tCaC/8b4kG9VrSgkvgkPr8pmfz7OGHBDUIzJVE7TfuWUzUnLLiTu6l7zu7zPnnhonenPuvE6ujVb1TrU0WZenM8GLZWUmOk4+ukhVKq1SNVW8B12+1F1hDYbeqjqHAB3HTRq+w0PtJKGzPJvebzvI84jgGF4xrM1lgnwcw/ferlnV8Db8QnC5b5pvXn8yvJq22JwNL6Q8vEkWVaUzc9o7zJCWWz88lmp5NNziabnUzWnks2OZWcf/5Ytf0QH8bCR5GNza3I51KlYhamv/k64iZwnZSyG8wXnBaBGLCx7Ei5n26MAzxvuOgWMFBXcRrHecrKvHEetr+x546diXNdd9Wutht4RxoRiF7XTyGKfydV+Jcsqwli4bOjequw0eldff/0mubCGA7OrT7Z8Iye9kxgz/nDg5MxKJ8Gk688wvj0g72bmuzBLD4j+uZK5bQ8kmzNFii8Ff1E2D0llMJsJJoOUl5oSgBcrk3TLgusMpM2TYscQZ4QZEnZZ+L46MI7Go9nfDZConVud596fLvwednn9Kw1j4tp4B5bkIdiwkf1T2Ye9NFUxs+ReguHctAjrwlm0zESBOW8EAl3y3ARv02U+7LWNZtme3pjIsjZkzIjGoZd1MV7yNvIC9Hj/PsEC99CwcsJdAGS1iRl6qQjC8uTkreBP7PjOHpFelH5XUq9lEjF4pPi1qx3k7CSaiylFMDS09H4Kh93V/i1S1oEAtZc0eWU6mejPp6rgbPg9Dr7tnwO2ehAOb0oCy2BeZY7yc2f0cRotIBV63KD4Kd6HvyUuK7gemeN9K1LDFm/npyx79Min6wY8Mla0/x/A1KR59mrWfVRwxXSj43flH6Sc3fZdjJcSrhAyIfkM6rb5827yFtuGaVHLVdYgLRvtJFJvn/fkM6b6GZF5gup5/8r5Kiekv+3Eeani8fPT8+L5WsMbtAuLr4WTOe4SFLHILXjUlk5xpf+K+Vz1Rbkc9qHjTVIcx2yoG6oNSk/iSH/jbagZrt/nTnS7JR6XrhRUlZUnE/XXzPRuThmQzyciUA1x8LMfcmEtqnHIaSxWtJKMVF9mFcxs9cv5p29h+Li0/w6CaRWH9DVnpLf6GZMMLzckDn58428Chopza7JNA88nmOA1B/4z5k03xwoLXbzNZP2N2Tixruc/wf3GBXJAugQ0+cKmF4Vhc3PT0nt52vx/483K6H8SrrYexMRuHB7VpDkZxMjr/+niZHPxV2fwOYLnU/aK0+1ZynJfIwLyahq/AZ8DzdPY9NwXtbFBvkUk4Zk8xt9c0MCapkXSOVcevB0qWR0ycsVycCBBjdOqy/JNXHQVxwBNXQN/ovc281WfYEMmjUyvu6y3wL3Phe5Nb3ARZ16OrqpFesEQo2P5EYCpt7j8Cl7lYUPMT+Hc7vmAIHfXq5dioUwqO6dh5hL6W1rfTeu+ToVICZpcCB/pyVs0+fT2dmZfmJxgYwmTeYl/1Mw1Bwz4uCYgSEetfc3E7yayFWzKA7TUDXYzoZAKtPkM8FZWsG5cFZvTj8Z0hpm/DrJjC4lFd7R1TkXo/yMqSN/nNRNXtBDYb1O2NYliCvnGqw/XxefggKnh9d8KQlHPBDKVlcpAxVi8YajK8oYxeWIUUWLU4Q3ZjnEAF48m4yy3hR/ccRyWv7amZuEMBVp7hgOk06U/RTyVj292eTfq+8hTGuGh/JlRqbjOa41lzUwpeTKKqJGNlh0qmeZqWtO9ko6GIkcv40T1wuIXKXKfFNZ7OsTwqRvN+JokV+qpDdAzSIRPJL4foKHmt8HH1IXHJOHi+lzYE1O0q1k8i+n7JeZJ7L2/+tmrlP+BzPnD58489SsadFT7afj6zm2umSwC8g4bX7jvUG8ZDevOw3USgVQN7Gxj0VevqWZamDrOOlzMlyNFW+N70gkmmvNj83Sc2zMtvnR6DjXCqXPdsYVRF6Y3quc6wm0p0TmvNQV5STwNQOkNk81ASlhEutUMrjU7co667yWYBYgl2ZmJ57wzJFbEu/Hxi+6RU/7ale6aEGGIUynLlZgk4R55bTn46JT9N5BfLmw9zivuV5VV1uJWlnF3Yui6r4BcsF3fv2Oaz3jvmvzPtY/vcz7uVTKWT2k79bn/y6nY5fY/qfUCZiDOiIrTnVtSuOU52d4sYCMN3D+RZt/lGpowCgxYRoIqfx856eTw/2/7aHe+v3NrbvlB5IoWczrYW9KZH2ceAHqond+cTgDuZyX6FEecrqq+cpP+qLjlUhcc0ubBzwfn8M0Qzb5EnG4NUnlXNWphSOuCtmkMq8r/c/clbl9W0DFo1sVQ1lcWbTDnDwtxi0H/DF3ED5VqHwET3vAMTbGnqKQGAIW6C9I4PzLneyX2/t4EhdVrvEDBPDLivtdYnkLg8njjE4otiqXENoMa0lVuF52SRUrOwiyPy/aDdOmng+/KJFimFD6vMqH54V5WdzpDzeIiB7fTaPdiceIZFy+l3Y+GDqXV5BqhqjSDH4c2B+c2bksywNuoceSFLaBbn4PiZJIJ5pqTiKHn2v4e7TbuEsN729uJG41RTMLQKBXpH23jdApjEC5oGjHZbgUBOKHsW9YOemSwrfhOAj+sihsI1lJ/xoJuvt92Cq231QUYzxm4lpXOIfwVzLXcikCXT22HL5+XfEWRPREtkh1KNFAMieCQUxwR1AttvvnPY1d8zh26SGIFCGntBspEf27Ikv9ss95LKUoMTmU8TbMaDylV0xoB4yH5xhDXXqrz35C9hvSBHjSHraqKeP+Pv6OwP4dy59ucTIYdWf9YrKaX03urvbHs/bfJ78TCf6PWW9cnKAI3Zyc0GXS0fCPhy2a31JV06WWHetOJp/dSxFLMyBHDEmjE0yFtmmideuk95vyhNlU8jCkno1nu3gKpJAa0o8hLpfLO6zjeuFs3J0cDlOxDelrhjfTLJL5+yC/xKfVr7L/Pjl5+frV3slJ9tVq9KYvZ8EOWvXx0IbJq/ZkNDvtXz/rDX8tuvT+hl1EWUILmnpl/LwIrAo8fOJB5mcvxJax0B2jgjMb5ASIvtvc3AZV70YQ8+HMgP4uV3agW7SShACvBMhMAIrIrwhQfvv+BtDeKmcSt0DI8/GO7mOWYu0eLOSyjHU5ng2DJ0RSNc2Eo9TSBuR48TjuzE3SVw+mRu0CqzIY0W9sLFvXr4Tf5lSvAjXWy8D9hDRO1NgejN7hrSloAXrAwY9V3TFjMG3fxgvLAwTvG9UtbbfoF1CxDm+81JouIqz5i8BG7EXsXeawcPr8xoF5xEC/8ieg54lvMk7cr8KNQmY17t17AAoAIQ9LeQEk44J6DemgoosIoeVZlklQzzP4ytjHG0f0om34BiJ/wbNjLMnUlxITNusihDJRx3VRhr5qcgFB1KwXaLOakhVqAlTpRXB1EvSsV8/WK72PYjg67Hs+4NLtzWhsDoEwzqM1tWwrS1EllumjI4xSTzFkHr0VgEWkyd1XwcWjVsEVE1HY01zZEQr4UIagGJ3ivwHLlvSTUT0lTuDyEisRSHXWF/0nNr+orJH9ZRp7A6za7uJ3mqVfW9l/mI1pjmb41hJ+Wq+ivE9djK9lg6FrqWJduzO+vpzSQ4+uopToOmJfKmvTKhXpAC/twuUGhc3qCjWpxnqxaSq5hb0Y5B1ZTAHjDvyicpe1ZEYKDMaY+4HaLU0u8o1797GFIOurPbukm7HIE2H2GbPp2dbScrvbO6dElq5frTs8HLiK5Vo2BIGaWBA+bXTJRfzqrLP5cOt+C2vHF3qLruxCSmDEFfz7V8e3vmwtf/V2FQA4SRS8ZmI9Qb9n/wEfG9J+ho8Og6fA8OP1JTZu4RNvdudUB/9TMA6hoQR2OEv59frV/u5ocDlCOuYpNwoGIFr6YW/nyd6rw5Ojg5P9718cvCIfne14KZ/h2sO495tkuAw3gkvYIw4lu2v85f1KPvhtuELpWYqVXjf+DM4br+TnlKYn+iKPe8alkCT0UE/RXcF3sMMkrjAmZ44pTMq3V+AjkMkh9TLeaBFb4Sc2/Z6RImUiG0pT0TzTbBjZlxKltNmJa7t0K8k+S7wpRFEcwsf42vYlZuuU8xNErQ8f75TqwNfx4ePynexiNJni9I03gsZ0B/7e4WE4fi3NqN1z9kjTa5JiT+LA5gc0tHC1qReO7kEbXUa/zYhtaqB/0/dwQ+dnbv4KvipskudI/UKnXMMcCez6T572g5l5lKm5Okwcr0UP7SskqKamIGgpz3OCBFcK6NuVddeFU9QOBFrzYoCjJix5BNzSBESoW+IdIhlzUIBjurQQtoQSEvhH7aN66OrlweFR2FewHnRaHyyIkjZBRUVlNWttF4oELNFHtDW01Un96Zf4g5HorGybBJyunTzEKEEkTzb5wjJiXNVHtXQZrHxvQkIWgg73or5HlISxYIOVJGlIxkJvyhEQ8TpQle/3/ULIG2XvIcJ+kFGPRvvnQ3orzuM5+Zl82Au6SaJ+JPSiehzzfZGBZFFCKaj3cVZcaAs7JDaSZ1yNpJAlJlxjk7at1dbxz2/abz+s37m/+XH5Tbv1eNuUrJmS5cf5IP8N19SuJm8oBVsL/x0uP/5iNRSZWtjJeBjn+O2yfQrzTmZtHCGxgLOFZSdLJZbnD/logoh9zzxqKPc3ZMY7YFmp5MQgYP/NIAYpEEzy2bNV2Dgleko7SeSyy1r+ETf88022gX+QFa30xOnqz5PNlVVJJu6H6r0tHb1HcOi6Brkesw2m1fBZ7Wjj57oMdn6VhNmbHELl9otXVrQn9q6EhGOCDUbhpHu69BbBSzg6ODgLxDkihoBKpyCtrmA/sVsQ5wrTB+um6HgJkZizLjzU7FRf6k/ov2NcCi3u8di9fMD/wNoaI0aL/ssgTSe1IDVDhJfY1Rt4p/+MTNSoQ9XHYFc4vZfaJLkVErA1mJ12R1B0rm0gOEnVUWNRhehBV4mQ5Hsi5cDgIOas7TifGN/Q0LwZw+ij17DN9/SsZZ9J9tdLnFN7nrU7RWmoLReYU1VG2R3ZxWm+dzYIoPszfSxt2iVUh0Zvc2t0a/9Nf2erLvFYprKWgFtYhaPh0ejXYqiVMPdwvPTTys7gt5XDooN3uOFM5WpLxKC1HSXGDJd5UyIDg0H2jL39thIMVwPjb92/u6bOxWicoC5SGxVhV2IUonjaY42fqO77IyFZBYbUtTjA2QEVHKFTbeAELXb659jZTC8G3Gxp58fDuys/PN/ZXTn8YYd2nBXNvOmaRnneodicPxXX+4g2oQttltl8pfLLneHC8lbHqHs/iOyATLHaMSaPAizhdkcvcBEGO+Oza9OS1zhlNJU1izZgtRl6vLQLGYi5rBxRYvi34TeKBaJvnDQ+WGxnRZY6IOWMo9geHosAua6+X7m6ulqhhK4r2GCZh4S+5vAuHLY8ws5/ZSvQRM2glbicKnjlZHcuxK6TR5lE+7RPr6eFCfkJTP4YwFruDGGq4PCgDu+xV5BJUepMpU4F9J8qMuYJjWggi6xDcd4kIbd4Nw6eeshLHcJ+IfeQFu2y8myVQu1eFHjlPZ5A1KsRGn5nYWEjiRRDFIuqxfrSkERyrDTZRrLMW1rmHMlujna0y8bXj2oFjp2kb7hSMfObyZWWmMgWr/bcOaTW5qF1HSxic1Wr5WUO60PhjDrhoho5GYyaRJ7tjXAl0jOOPIh6uQRs7oQH0iuHqavNEmtcqjbNbCFFA/Mwbyk0fq3bmz2pid+hlzDdaS9tHi1G6Ifee3O9xNbTNbQexhTP0J9wfO4fHlgdqFyr229W3v7zTftN98PmR3KwBjlSHJ2UtFY8RvDbbGzW7iD0r+osKmiw0Hqk10J3GzCvybVM0GyFx86VA3nSqx3r2OGpZMdk3mB5lLBFFjJYfAjQUmCk+I4jIyVqwCwZVjZcauq9NW/uYfEbIsj1Ub0tMpSt1wOQ4SIUDk4wbYo3TWhB/JruWNQIeyDJnd41aW1oAEe3v1L/+Ee2XfjjUGrgL+X1DN2jEnIA2FoWqEA+3tItNV/zWKSK+LCGVj65wsnJKN4ysNqOzAy0X1nVNdNxle08g42tqh9OWto4lCzRcduJkUWa3UvIgd3nkBOisoqtZShV0cLIxHw0IlqiBdOWwlxqU21vypBLninKIiL6VseC3v7p5MMRwmRVJTOpiKsos31Db0PY42fT9nJHb3qBbhMbZPpiNuFV22e9fU/rMa4m/ZMdCJfsALG9v7GDIHZv8D05dhyRaxhRh4k6zsy1vvNgayXHhNTO9nFISSeLyf6wrjOcHlIUAq5EHgxx46iyFlm0dAxaf0ZhjPD5ZpTtjnDz+sUhjvv2nqy83Pnrs4OdJ7EzslrhpvurdmaqWvOs+rL1HO8SuMoClr8+jWDSiO0icNisU3QZV/5YDufdE1Mfg1ANf8lidPp3ORAvbZhvcakRAaimjX78PC4f41IDslpv8bOzwLU8Pyv2LcWCkdvO/4LzLSAc/Y18tNvqtx48BRJOHHG86H8TMsxWm5HxsodrMPFtDI0ejTnYNnB3wsSB2bsHMe2xlUZUOF3dk8w69l2XAZMgc4pHgdHCNkUZu4l+5wYml9pQbJ45TFd9V084CJpZBP4wnDIRR61CoCPXkci7xCAi+JE5J8UPVhKzGAwzL0mgkRKdy0pum7+86f5m9cPGHbHZ0Y2HrdxkAifPtEW1Smwl0v+S4C4TTCjGKWs51RPx10amkwjh1FcYiBlJtlthh/Q4KnfIqCj3R028igAuZHQj8oMYC/6kUHOb0QJ7NlpbAZFooEy3goSKxVeXx/QdJbAznZLJggeroJaaZIRbbb86YvSb32HDhFKrJYXfbzyN6SCyy7xpFIhwcw5LQvz7vSNlJJkhfIGl+NhWsjaL230QZ8HmiepVblGsnrqx1XTW6+PuqfWzVu5H5lkwVafB1UfFpTb2oLryEDs4fha4HU4iLWjgooPey0qxbtcWxdjfP0NybRPY5Aw2lqVOk3yE4ORRfY9gnlA726im1IyhSlEb5MwGQSmESX02ccLsgUxhwldVsLFsd5DlMMQSgOXETd9kp/TPY/gXoH3d9UIXx9XU0K6lGm9pR0tlzO2A8NLupqhhuJiVqDeoIUbieA8pWH/rI9kQxzbuDbQf583EiTyF0UV5KeDS/0yslGaHvCSND3ODbV3DrWTkwYjlKO/DI1lnNtp+NxpsuCNJ52T2PPjLUVzV0q4YUhCwubKOC+guENlMz6NXOaIojcC7NnbOJzu7u3uHhyd/2vvryf4T4vXyBz+7yNHheznc2321d6Ta6J7Mx6gnfwqiuzk83D9A4smDP+29sKvf8DTbHlJXY0p7jwOPMunE1SBCbPX457WVhzsrf8tXfvv6zurj7f/+w6PbX7xZOWnf+t9fIUL1v37/1kSEUAeBNW1GcdGhRsPTX1I3VtsuvHmf7s2x2WKDGejlFb9h14HebruFRhTkoCEIzsnFo2JiKLlz8djaxrj/qQ0hA72qCGeqqZv2zXsPQvC6EFubIUiLLaj37zdb0cX8HIH7z+xbE2afOmHH1tjdBzBnPe5LxHIMFkQ6P2ITBg3rNZF/cHJsNsKhcOC4+gA7mEuILVUxPjOqD8BV9xqbBO5y7+4+YXiXczLurELpDyc4qV2lwJT2VC4SSJjOCV8YOJvc08H4VLZ9xsld45ojGzfiK46SFQnHm6W6VEq1S5BRoqfZ5SoenOoNUhBKYHy5Q39vQLUAkQ56kGCl2nTAMZ6s2u8akk6/R9kDVjm39cSCQHlWxLcOyJBxBAZUMUTCH743z8vF73jRO1aUxmM8wn3gAUUy4yVWpzonM4S5t3754oP5/rGdffFBqnz8xaya8Rryd1EX9Jf6JvV5RvSHWWSZNvxwf+U7mCGQFniCYvUrHFeByfIB0q4+RxQVjsLxtP0ky88oXQyyLyDQEIGjVz2YipR/4JJ6skn/8wwzmJCX++oCuhcBggAKN/eATvr81Wo9Iu5EYz7KbFKFEEUx/tT04w6C3wEyXg/zd5g43cwuYcQg6gPVzSfXw44PkEeOtmJwOW0hfY5LbeJzK1mL9yoHjqQKD4pDFM7Ux1RjJ0NCiQuQdgNJW4YdCqQ3i+GkGFewE6R8DK4AMynzh0jbVQyX90fnEYdcnvR7cE7ydaDpaO/wOYsJujZjvvCZZGWf/VHnV0fxh/SkxdE+/vP8kJKVFEhVQuU/vjrAu5vIQbn7J/lyL/squ09fHQq5oye9SX4+LrCA5n7pDu1/zEIJhuTpO9gqZi05xUp+OilXJ3QQNm3drwDPJrYcITCJy80yRD7g/GS40W3aI4gUfXCUFnYs4EgeGiGMSL9s66xm99eWP2YDpPOBAfELNjVV9bgfVO3m15NfaFQDxi/EG3SJ7MuJ4ISS1n3xQaD5iL/ieSKDA8GzlFNZNjrjKMXT4gJmxtJH5jT0wifyX9JA1eRBYeNuJcvic470BK0OLg/OKPBYDtAffetPtbmk8uh6ZVtOrmXn48TxZCTdcc/cH//lG/7cauN/y/gv//+R/WMVvXyxvvLFxsoXm0df3N3+4t627ZQAiXslCI0JxWOaT6YFZQkniiXaG+TjX4vxtm6M5eUfH3GiMSx+IaOI1ZCthAeBu1FFUVNffOh1P3L9QT7snUEtowme1sJOytaXXx+xr5IKuIg3Gvbb579xs3GBBR9P8n5lO1eD60/ys+Ipf6lsQFV+saLw4PUrmjewjJiCrY9H+O/9j39bRmj6m1UsF9XlP1o08X+6sZZRZAF+IxC/AchUkSeOWPY3V7eXv1hVvM/IpxS/nKFY8/kx3bxjNCKt1GjchelCnZDTn+CDd6bomEaPHxtfuw2mpXZ8ssNrbtfscfaBs5q5jn8Fo2yb7qkTHoD+WOJHdiGmt51s+MiYoYQp/HjPd389Ytq4++Ch4IxTqex9z++z248b9+6pqfYmL8FXpF9Kc6X0Qn1GA9NncS6v4mOJbtEiTL5608Z1gI2P+Ouf74FU+Pxy4FF2Kq46JlyOrHNfkVunBKPCWbmlAGmaqUmTQ2j1+M3lh93Oxzdv3q7OBAypjo/0h/ZXk9q/Bn/ZKYK7PnqsTKD3cXWWKEBoEacrdEiERQKZwUfAaLILS0UsgJk3mRKFsC1Zf1z94gNtbcpCTF2OXC7fjuR7muZKpByEfTQi3HAI+kWdj7ViVCjJCdLvdnb/9PrlyV/gYcPml+ihbDZeTKeX1YIX+VhqJS+1LmtvU5U+svfc1iSdWV0VVm3CHB+yfRjWRlnKcp+yNyMynBHsj6pe1VOyt33egCDxDt1pAFsjCU/vjEJYDU+YxY6XEcPi4Gv/5bv7y+aKDREb9EwCb+2f7q093PUdt9Qg7XF+tYwLpgTJS9PTY8PnWPJ4WExBKlPwRTG2wAsMIfRWSvANTUIGzYZwu81w8lrv0LcWkXhxudNHtjxzI9MaxfCFwlTB9UXTdOLbIspubuPN4i5gKoO7HaIeA5CwD8XwHyGxW5Qkt8KK/ePhwQujLbmWtmSDit6eWsAmfbW3e/DqCfxTRycHL3Yl4V3J2gYLs6yYtKxlo8UomzHu4JXuAonhjSRe9LmDVHFkJjmrCOuKknGBPbC1wX1HNpUxiyau2GYRJ7Y3n62xxBPbiQ+kPmQwSkTDUJIn7B12sCTS1hUYFzf5Wux2nXtg17lxmUPw59wRucnlD+soZyJLYGVXsFmLF8FGAofe9LUbAsUFZi9gnZfLrWilVGvqmhqTYuVZIMcW7ZjbyA8r+XNlruYIw2CQzEXSGdSKTya5OfuUjV/DV5RticwfTiOUHAvCZW5uZQmSIxApt5SFM2HJ9F8F8rFYdjg+Yu2Pf509MyFbQ/rV8zimvltLZPuQF09+cWP/0/WxhGH9YOKtoKUwozpMwNohnkLYAqZEf/FxozCSoKJlJuqrSW+wb/wHxO0QgsXlFDiKuVwcdwaKbftHmfQ4InQFpMfWu7QS9ICc+d8SSBzKInAJH0Qi5Y7lDdC/6dEjWmTcc3Tpy8wIH4w1h2PaaJhjY8VFAyFWgdgrMDJqMKXYxA1FPlnzgqZ8sRGygTm5wuGAXd6QPccm1AoHaYJYm+fGFiaOcFRO2IZAaRWIfeBC+oMRQ4lacb/vR/hOyOljtgzWoP5F1pSjixgPdBpt7hD4oUiQ2WW3Vi5BjbgpY/+bKXpAhRKttPN49DV6k1eYonGMSPXHbbrsaS8CRoaOfRudJSdmIk3g+BVD6hdW3KbQTu+x6NjJjH1XJuemHbbRnO4gEzwxn0+tp2d5lU9os9f97tpkijHjl7bUNB+vv1LjbsedPRb6wKCaPjx4wfyRxk4QHlJoQEpuOK00FKHyfv85iRFfQYDQ1Kl/419XFSSyHczOdvdt6MR57D5wdQUsmBVLhj6NANGwuSeiJST+EOGnVsyc9eF9I6b+4HDAHGBJSppOZDsXiDDXg5GWjlNlj2THbIMT7BYenr8Wh64ruGfsPURARhewy14Q8t4K5QDFJitaPAWWSR/Myprhzc5DMQyDQMsTajvYbaThpJVTdmavibMqX6TUhx1ST1imqPBzTLLVgCqDL791w3qPxS2alUZScjOTcqnTFvDHnf0jceFtwhmmSUX2Aj8U/e4u76Ct+/TEF8Uub6uoSe3C00VBoHm3j5yTtB4TF8gk+Z1MXUrWY/5UHl7xlNGQ+FeV2w452kj+VF9pEHyhf1TphF6p84F7JuyZEE9ZUIWPeBzIjSt3YUOSM4nJKPtSxp0JOBVOTu9JN7EXGeLe73fYdU+WW3dVphvZhDpTEX54Guur7Cj/FbZcbuhhCrc6eQmHo2wEfx+iMmfw9cEaAiWB29jfjjcyyBVoSPhLIBiudzKO4aMHErgLxByLCOKn91H7bEZ3A9o8pgxsTgEYcVxDeICb02+MjJ5h6k6y0ZCbkHefko/3OniKgwy2KWAvr7xxjDpGDCnAim9JcB3xIctd4Qn+E4eea+trkH16kRwjUCdcl00649gwVG2W0uwXlPFrjnwojp4izbHJWuaO6GSF4/AwIeTQoa2g65+9vnjbIfp0B6acTTNFeQq+zr7O/Nmd2aMYBiJu9uxTRpqaIGYd+LkN/uzZpUxJuFmedJC/HX/cZud25Bq3raWu4Yva/YPL5uxaGM+PV2fG/HMiTFJOS33+DSEofOTK2apy+p/LUhPrIpevj1Rptor1LLkPn1nr3hrqbOC/OvuTYcfsxwtE3lkOEMLEtOgcjF8xAS+NcITDvCGrClfXCG5MvEcjbAuKNkyE2V9P2sIxdFKOGLKJ0TmWQHT0DSNXzEjRYgapDncihUSv2n6cKIFkhs+CaMuduvtbtoqsvgnlaJhz0r9EYA6oWktUm6UA/sEpoEzQi3VMGzFbjLFBfg37GGkJO32oORI6DhWIQ//lVY61yr60Tb9sy2GnxfsOnzzmyLrKA7ezI2CYc+PR4CRjcAApCIZzAtlZsfhKYolwxG8iJ9KyqGdQj7M+hxKNb2GbNQeFUFuiott+SiCB4NRtDKipdEWHijDEAhFnOf9DZkzr7ciuFr42WSToT8oHR/3I7olPW0zH4XmLjTxIQsoA8U7ZAXtHPD0+jEG89zbZc8kp480qJM6ARPxUFwRo50cxVgNfwgKuAyea0RX5k72ZTKlMhFm8kOZK3jwmMa1sKwWO2+bDVA6KxRcAizlZWR8iVFtbxHjG2tp1Jg1bUfIztqDgaoa/mXD3HCozfWJqTSRVlTPT+5/agilthUq9lqyRHSj7s+ikkZEAJpsgljVhQMjmwcUB2PamWNDRzvbPID1xUSPq2h2LnhZQoWK8QIrL816oeoUkM+doaSwXZYGMyOLn5maXRR4FM6iKsxINpmr5/aDTQqybeVFIhZiPgki7YT4Ua9CdUOsu+UwlNJ99Uxjn3wP87+j9skdyPmmVfADWNxb2lXDTJi5x+oBBfPNAACj4DaRyN8gN/Jgd4Xo84Fhqyid1rL0SgLVKBohXNQJ6ICeDKZWoU8v5Hy/wCBEUBsV5ksY4hYnKYrWbnRJhYMmNMYRFI72CGwpkGUO4wIlhRDolQ+8iR6tP6ux0Xc3WvxRRBeUW0KFQ90S0GIxvvk8qAdsZzsvZl8EEGRznn15/jfcYRDFCzb+/lmgZtgaQC1JnHBNq6KqgCLvFCQIlkhMJVzvoA+QBh4wu+oj0ILIADC9IwG0qmJk4QIGlfnx0NdmMgp4iY6t8eJUIo+LQkc1XxdkMu93quJtQ9BFLz8hji07h/5Pon4qQoFd7z/ee4GU+8haiESLOcbzLzxHFsgUj8hMm5MPla71kJ5zOOr/i3MkG+NotHXqSLSH+0HtR8S3RP0FskQXCHAkh/AOBGkkg7B1psVHM1speWhTbZjLDeUtOZ6Rci3/aJAN8Z+Pu2mZV9yr6z9lBPewa8eQIaBJz5p2imbP0dVf1ZeCRClgl5Jr+P6x9e19VR5b2//MpkNeZoAngLXbGdNoXFQ3TqBnBzts/NOYoaHhFDsOBJLb63ed51qVqrdq1D5juf/Swd+2616p1fRba9FEiOwjEHapNzrWKv/HINr5uZNmsFgiiFz9ImU+W5IduZsjpSOYBSXYWn5DbIxWYvCFuFoqC9ZSNi24CWclXrcey4GwcvydzpD5ZXHJwO8Kh/Em7JBIaDyufc0xAk/tW/6hgcjGJXsfVq7hWdt29TM05dPkKnmiSZUh7AG9g6yTd9JPn11yZB4k7gtADYQZXMQS+y1ptkmsGhqXTQ8BBQw2L04kMA7rdqTJzzNZ53m4Bp+Mz3N0qLQCp8gZrUk0pbwewioUxOcV5nOIQzkkJaxVbcW8CW0bXK47ka55bHL+otsob35i728aje49/FAe46+2uu4xr7Gjj8PEx/RXAddPY9Nv0GBfY5OQxRcXvvMLIOY9b5K5Vk5xWEJhopLgnqnNRZnEnQ/4EcPIu/6xrNrCSsmNkyqSDrXqipOHSeVCzhtUL3sDNZMd7nGBsGHlBYxxuZDLCHK4Mvfqma5UI6CEaJmZai8Zqb1Mo0hchglOi83SUan3VigQbUFfh0sL7fUi5NjwvO/tl/3WTRMVyiHmJkh4JfMAZNbTJL1Ofi8N3Y0GElvbkAOfJ6nMi1R6+V9BqcxbDQpj6HyqGUSN3s3woq7Mjkx6V/ow5GLS5ewxSGls8q345evzdqUw0FLbP6SJ0vhrVwgVTlm6TFlgyp1xp27wMjgoHddebFX1DmjxeDDxN7XeFP5QVv2xfytJY3iTn7e+o6ME6isVUNFkvgwcW4BoJ5LBkf1IHsTSBaBn/fonRIQdcPo88qKolqcIyrjLqN3zTnvfI2ra+INWJkyI76ANY0seS04oBixSj9t7xF7p1Rg9slhZ2+MlXC00LTcXCV3vdIBLhdRGNTeEu11BzpEIXdO3t5M0l7NPTYwQTG12/BxTNz+BL5vOTga8qbBn5ol+gXBJVUmA61JdVHdQeuplV3Hfo3sZsUaYM5U/OksCsri799PHZanHv44JoVcgfvr7FBP6b6y/ufr/26MHGowd0qB5wN3S/fwyejvO4pHMhwAt63XT4G/I9V52/mVX+RreXzmrZDTa5ZDmtcy0rxCOsH5Xjq58K+Yc62LpkFWeafsFbAfGwppgeSJqCHYW/wbaoLwh/li2mO7ebr0poio4TBXvz6DyVatJkv4gRXjrwSZri6qrxxKU/MMcyj5Tn0LrHZHwmu2dsc2H1zu5kYPyccRt1sjKr+riPIbN2jPkYVn6ZXZyJ1ZSbVZwuNOMo/3zutlPuJxwtz/JXk7VCTBCTjSfnVC8RcXiAxx0/ATS6v1y2X8h9qDcxPEaSHdcHJf3RnkCZo96bRv9i0+ox2lf338huoe92v64+oVahBXnSuUeNco2f6DICdGSE2lvxG7VPJdhVfQKFbKDPhQoNLKKT9+TQk+FTHpHbkh/RuKn1t7ZKArxkVvGMoYZvD/ZesymakrU5evBw8mCNtwey1tIet53NkqQF9m5zA9gNK8+1fruISjOVw7qqiPKg7f7IcyihGGav5T9LFslaV+Ln8vQo51NmxtdV2gOk3EQwVDBXtvGahc1V/sGpFf5WXWhjo9ZiZEK73WwXiDHlSF4aZsxXQ1XwrbYtnJSwo4B4gVWOM2UQX9J8mgT1Xkv6n8Fta1BDxVdg4w59nSliMtupuw88Wf/vp+tb1TmecUCSF/Uyv7ByG49e/LD2JBeqb1EL36b4osc/Np/cLDUO+GnpJqYCVqW3yCcJvEq5IhsfMKFvcLDXfDtcX/AO9Anz8is68OAeRiVKtW7oJKOd0kAt+usU6hrhRewjgVcozQgaFZ/r4bvtx4Ls5VUJYJCFYwlz88XiIs4avU3RCnrZeGPC9W2BykrwgT2Nd6U8iBYYozu1j+F7fUhrh72+tYDM45vyTc2iad6V3kfrbfWofAd5jmbDZi2wNX2PYqQ+AJAg+0mopp3nuiubIarSlTPF6fC7EkKXJlpIi1H8ugq1q9OpnlmStsG+Va5NeQE3tUY+QayNlVmYCXcp/Dh0z7jPGRepFZFT8HbILjRbFOfPoL2G82Lbt6iq0j3XbE2h1GpFt7MpDzBJS2fNvn3wvLZzSZIYhLqqp95A5BMueLTvYwdt7HR51MfoYOTjXtfMonHWZDZ8xeis6BYRxVeY++ZK6q1Bdo1eE8E9Oi8nA7D1nYTEGjSmyTgD23bOSfjzMalQLmBxd+dwxCO6HAIaRY37Kvcf2azaiYLPtYS/VEoBF5nu/GxnqF9Kp+NXfjfpXRJtq9Kz/cNtinXO9OnMFA2tTVzYj519V0huK1zcKtFEcbclV7+d/dk9ufK4LeC4QRq1+tPOs93J8uvnH65f+4S4t+WlnavL//kcgXBXvrqBeUL2FQ1AU1JTAtCExZdaCnX12oV6q9CXCLXZxyUbPZdeEd5EQfDBVuaWJ6u3msHsLr0AH0I0CZmskvI7agCNQzc3GVMmBQ2kNQnto25I/Vv1GVHQY0Vb6Ldmw/NSGDIy38M7JjlqKiPs5neh+3zkO0HAsuRPnFmZC58UlyhyyF2InSvXT1NeV1LmXZ6UeZfqzckr8R51il6rUxngM45pRS7Tyb+7n5prM3LB4yuddI4ksv+QXnhRM1YjczPDabIPrCHlbKwBAL6I7xR7mGlUc9WW0Y8ONzpPy+6r46fruVup6QmReamv9MWrvX0oEfjlaugnfm/cuaScVr5Rw+rc6m/mQbXqC2+7WpW/2ifIXXxnypLlhUM0KIXFp2WOAuj06GA62R0XeoewFVXoHa2U1GrE1jkEmBixdWYNPj87y8awtf1kfe1hjIsyU8PWw7XNzRprSn77qr1iPtJRQZMhnrMf9o7VWpwEzvyK/pbpQfSf5Qv659eM/g4STJNK115xvdormkFFMec1DNPqqBOdAZ7isNHpCzmdF3A0cLyBQnhgRB4mdFhGF7gBqfMFdhI39m/TU6go6QAA1zNEo0Lnbs6uorlDdVS8zCDHmq+A3UMytKgqq27ofEM3+TDzjm7bTB2Z4zodS1qZ2T+CJx4J72W5mYdaMdx41LpEc5k8cLohCsPslTfOAxgtVyZAGvDqm6RAdWGhkZHPg6CZ/Cf6+ygE0YH7Bm3cOxZVFHRd0RVluNyFCqGUiaP6TnxfQkdAMHozLr6vHdx7awDEA/2BxgFTNmorvZ5spYPPB0BJqgUPmg5Tx80hIpkyCTENRxtCbWuClfJzxAGYRU/wqHW4g3P05Bib3xS/BSRRvT9/nIiDKvnu8H3gYJSdths1eWKDxfd8B4KVOuzakLWEM1Fk3bG1W4Y9dyxzlolLjBUV1iXw0ubCFZtLB9ZXPzZ3e2WIcieTBwWSKJ45JkiKZRLxW+ahpBzFiOSBa3TKETcWs6hZUCGzuJHH3NmBkCXMFVgbpsgQDtJBTg4BagVGo4gL70A395VRURaskIdGjHCI1TkLpB9GtzMVpFx/Eec7khznzW0QvT4lBFbXgupLckYctwK96ru0zuxEkRDGV8n5amCqYnf6UqeDwKACncDeFpENUhVjtQJXIItberNB5+sT5vWXm2EgsAx63z+v3Fh1KNKXeMjLApS1s30rB/Cpko5Yn3SommrqZuOFvSMcrW0PjbH0tuNSF2FjbCPNlTqKJcFFcEAbilxHyFM291Umir6XrELOQD2uybhUuijGV/G/lt5UYlOUU30LjS2hATrV6iYvBbG6MCkDB5NmbTUX85YAW/jh669zA2+hHzZKi/Klf5cWuljhepvsfPW5pc4lCeM/IIloS0mn42wK3NDT54GmV8Vi1eR0jWtaA4CKplP49JptTe2oFz9YtXDWU1u0VS4QR+YVCowjeKDiHcU4uoFToxZEpUhbq3mKW+Jv1BpSv5mdCsZJraFrN6TWqGaoEjGTMmfZcWoHDn+g9XVHOQH16pnF2ihn0g2YkxSbqeHgXJmi+IrEtGKEGSFFREMcrflMFFNk/tbt7KZ2UYKp/iBaUNgcHNNG7zM+Kv2sXJo6QCPwqmCV+2ncIta9t4jZzG29B0qhXuDrjRTD78RFCZ8HwcLrCaq6iJPHuinF8f/w3BvjOtvPKAZ5Bygr+e9kszHlYLxGB3a8pm7yDRRbbOZam84HSSAvyR1oaEKYSPApibXS07XkdQiRhYwduXkDgQkG+agSFqNoxHNfZQaNuNMwwT2GpOzuU2aYMcJDFNqioCg+EHpNLnhiiof3vjahymQc3zzp/My1qX09alPjMWZPz5J5ymZQsSdtAk/T04hAPBes2h2/ajOaN8YVoDJRJh8NrXhlVYf2tHr88u7yNCT2KU97KjBgP9Jo0h2ZN2a9LMfG1pdXLC5FY6aWJUro2KUWDIvBAHeYPATL5/Kk4T6DbJgGvFApeaN/0j+osVHoW1WXq8vMGhDz1/m0X31ov32L6pvgJWvNGSBpsSmiHagskiB4ysAZyyNeO5VCldiXkYBYi2dxYANVOSDODF7zBHVWDw9wKPgABzZVNaPLmEfCRRTNXJmEz6GMOiExKsOEyxLzEqnoyWQGD9MaQOpRcBpBpk0m8skPeDfiv0jJ5gZh29hxx8iPswOtdaRQAssPfUMq9AAT8UYiJqZH7zmXCOAzVgA+3qrzJfoRnXEAp7o9ebOysI5rTRzFaXBTH3koiux7UQXJ9aRTUzz1cR0B63rvyDOZOy9QFTOT3WgwsSXMFMyMC2otLjx735rl37yFJoHT6HsCWzZt6PxlaPh2+STzCNmgViVq16jDNUqaxH3gbLlbwsuCC50MJvHE09tJTJaUppnBHFSaE3Dvcughkl293qckETDgwm7yMx3Is8MrsHgRMpxhN4WbuDbWVWMV4LU5AdWjQz2xrJ4O2Go1IkiRsz4rTuv4UMl0/E4vhhS/23RSlAvWU0LaOXyJ9ztvy7lDbHYnV/WWckJk+OlVyf1Qlj2FnpWcAUaQFWzvA00yiULGj4LQLTtEeXoLUq1EBxuHMC3zlnmwd6wBOpXiFtDtBXJI0pn0PTIsHGiYxpSS12KNUqe5j4qxGAdLtjiNhWElpLvr+MYdLBKO94DvkOhrZzuUvuCE5Q3Y7OSkdkn7GKFeh4oTWRY4KvpyGljAqpPS+eiQOZ83W0rG48FgrFWn8oISBeivw307pD62rcBKQqxST0WRwWSAu/38SHByZF+6YR3MH9C8NJGwHJ4qvqSjI30PLI4sH6Qrk7hG9KSdyRt5mIYU1PP9pQy6JJ1I5+AUvEJZrHbH651bD7W54Xb2j96LZkrnbw+J8Prk4SiJ/IWtF51QorqiMQhIdp7g+QCsYoclEz8Lvm25ueRqIe/diwm90eE7iFbFTdApjZt7XI89X5Pd0133tNfFQNPe+PQYilrivu10eF4ZF5RUMOQ0kpKtqlbkxkR4voLOopVWEZ5vpEHHrb2uOjJeKH4UpPzInCZvxiH7E5QDMQLVnJ7IDspg6VNz9H5LnsZd1KFn8xW0ScsSddlRjXf0XhUKRI9Q45gJbENAgzgFc2YgbMKzP8hy97izEe4PvoMns448KQBbFqvbErSgrvzuhdoOodst/cKc7AtAaSTOL3zHn6zd3QaEBI3E7jW5OeU69dUuPmxXClA7DLLkkBrgVRFyizhZuN4nlhoxxBqm7CktDauEqWXY0V7iawJWJXAPbkmy7xoeQumn4Au88YBViwsE8aMhGCenGHT3Xv1Cf7sC6IFhvdpjDIR0ItJsfeI5mKrz8TeWA8m6vUIZIJXNW09fxQE8BruigCcU3xgbrmWk8x7OLmIcghdIxyaIjTqGpwPuXAMsAN8VYFhN36FIVnw8uDisgXJ1aNcv+Tf8z5HT4Uhlw8F9t6O/nvslXs1tMQ8fwKcP8Y+npipvNMnIm/Xfj5CeStGgqWx6cyqO8s9O79+/f6/epaxUoDwUfTFTeOsoVMIs8ekW1L86kjITn/5N4tAFHUfyIc1OENV/YsgsAk+Tcl7YTvRkp/Lnl9IOkp5I+pvlwflI+xCaE0WUQINvIJsDkQKbWNQ+0ltGGR8Ikg+KTHchsNoqmiPhDBH2gKZRWJnf4c6hser2olVXwqNOIsclBIjw48QTIZdFjBuwJPXDYbBNqz17bXg1hNveAqGD7mx1d+/X1dC/ZRwm1Fnn2GvnjQWUPjC8i8dfAv+8CWjRJvV6KImpfHA57InH1cBbfMXNfRGkhyeu2Q8dDZTy9QGA7v7axiaox9YL+FWtvXiiYbZXzMX8f04Bm6Tgs8ywh8YaJU+IoxI5qNHpuA4GWYrApSokg1IetXgDW4g2XqY7EVGD60+skaG+hRVcyxoVqROnV15FlbS5r2QfGnUzyc8AezN4pvxq87Bw6c1zh85oqpX91XkIKRgywdoT8eEonjg1e13DodlAoFVS5xntGiE5rTe87rQDLn8mmoOjb1V8qnVd/CC1ffJKL37QarEdrfqLH0oDtAWVtgBxoa0hyYb+MBgL9phyoks3RZ4Mq2Xtf/nlYEngEdP49qbVwesc7VeC4BQ1xZIc8osda/h5akX2B5BQu11MA7inoyrrEJd4tMryUSR0AsOkWjLTs8ne5x4wiIg3vFItqlAxQiQ0Nuv3WQH8KCUuIXpO6QZ5czqB8VckEjWxWeCo1KSW5pE48ywal/Bx+zTLwfbRnOQ5ZXtLJRr1amHjObFn9wSE/aofzdcHWHfQjWD+timyCYGkFDoeEJ9NgKrN+HIZlWILxFegMUYYM1FAW6/px44IaTPdEBTNVoq+CY+mDtgW6oickWeGRLbsZvqytrFJulT1SvHTFixOQ25p/A2t1wtfyZGTgCXwMPqEdxXGx4phZiMHVZNiAQokpH2SUCgusKytzUhhpHD1LIrlnjBzFz/onSE3g/TBEeVK1ckvUXqSDlccqYT8Rzy889RfemhpuhoUqQd7yN0mN4cVG0EJoajYKZGwNLwhB6/BXgNOTNTSemso/OWXvWMA9rh7Dbvexoonwp5SAczJ36bh8rztB1Fb8sayfAzNGG4aiW4xqujU5ZDLPgbwW4WVFplaJwQWR9Il1ja5ekULgoudBij+GlWXyNuqLjHzUlUnUhGfdShp3U13g6iwooUVvGzpR4l/Btac/MK90kDfi4Knk1bFVEVBUeJ1ssXkBzpw1kD9Fz9Ix8id7tPeDDuVAyv6GgjLCs4YRkrYiemfISA+3jPmUDEQ8BIqrYdpqMEN2sYaNaIDVZ8E/aZcO+hkyZUUHIrKpGi7niVGI8qBQ++7IQUxSNU9n62Z6j2oLS2A666Y8NbdISbFCBVAOL/+RDFEBb8MN96ATci9KqaLL04/9t76feFCdd1JOt1kIi2zSbFS5tzvt8ENprbFwf1FKKAQmI9ZHE49Huqgy76SHccay20cVE7SD6WtITGG9Q5nyOY0+vzPoGMpdGT5/0+RrMAy0a1vbyNYfuvF39aebKzd2aRf7eL2k7VHW/fXnyD/kb6FjoKF/+vxnVJO4LlEWYdtXD5gCeKp4so43Ue6qPzm6cY9yEmWB21/d+9vk+N9Q8pHdANFvgJUSTgBPPn0Aonc8IyphFRSms026R6vycmIjf77Jp7Bs5liK3gwgpuvg/0RdzHBS48FSE2WQhnEniBL3a2Fr4lJ2BGqoIjCRIVNvT2dPqCnxRorpR864GlwehG94b+ucaein3TREr+C5LXGFxLLewWetobLeDkOCxoHq2cu4LjwRALG1KZYlAR4jNst1N8R5P0eiHFA+qbsMv0zBOv2L4fB5rezFNPF9IlIIl9+1lr6dQZpUd7s4eT9nT1ZRbPaO3GpA0+I+2L84YL6BK/MDidHs1+mJ/f2i6F6iNRrZF4wDd/tiWsulXpQVTmO64LXY2jFhq1Y1FdT6QdsLoIRJ5X9yKlzMAxB44UOQ4IxJDaDVjwRINTAv81ebz1a+2Hr+8fbQJCTxCzZZ7pgcw6yDZQ8GGno4QiAHbpgn+OnKWU7u0jLKEK4wW6kgIqRqQu4IJgUCiYAp4SmkiM3HGgccalbca2lHCZPZhPTbIUIZvcOFgNTDXKG8MQFVp3Zn5+gFkU6hd7TI0RAa0C8v6hDBkayprUZ7Cws6e5D+P9tUn8/9AYpmOsMb6jAMDFdDY8A8QKs6HPwqkQoRib1LOTZ0S8y23C+DYk6MjuzX0AF6G4CHZQE3yqD1VIl7ba2sOMlAYXAbte/hyUCt6MtLS3KWsM2ip3hj0S6B+BDTjeha9dcSWcj+aIgERZBLhx+aO3vmjYBeT/3YkJAmAl4mdadLTGu+nFYELODCzp/RcCvSSVaEHwYshjq8mUChg0M8Nu9Ix6rMXW8ps0fHDrdjtgG/HztHVRfSzNG3p9CKEIx6Z6kP7IB9D6QQt0y8qY/Jo5Fk5lwZHV26QXkyK0S+8O0P7rgbjBOlTqcOvNgsEuSB6Nio8eUhGFcnQwn5XV3NVJmE3DYmtrk5fvvcchj50otnW89CLJ8Du6G+9USyfAv6gpKFTuHEltx2xDfpXweUl2DstU0i9ymgF/z1z1A0Df+6OHUu9bcv9F8TuW72yqcP37Nv2ob/p5ezUBtSF3qfsCUuHnXv3e2KGwJCRV7fTCltpVPV+2MhU0utceMEXkb+Axr/qIrnFxpquwSzm98giAWmeOY5gVswPrh9PSN+FZLe/0d7F3QjDSeXEv+g0jNIWMDhxE4e6xV6sSX6Dho+0tsbOlAiD0GR6TflUcyp/NzvRxBSVTg0p4+uru5BqpxT6nWnzTzMSlXc7XIV4G8B+IlfE4ORytpdhIK/CBtXRDUDQVdkKpXgN+dyhSgbsDOAd45pIgoz2pVNTNU2hGAr45kwch+LVwaCo+yTbhkIrVcC7Wg3h7I8oyrf9cA6HCzisw8EfKKmIbdt9/Mlt8IR/QtuCkYmigxoJgyAaaKxYUV1NdiZ9ebQ/3G59whba6acLfXZGd0HdJaciBMm8wgDbQkECp6NWV3qVhzTX/NOkNwFGGEaiYHW2Nd/vNuCc+8VLL1yW4iMNKULAmjivRjCRLgkObOQfXYtWo9CkISQ3SUTbqtm1o0cQMq0S55He30aRKFcL47MAfzR9JwBPuzx6IoCgme6l1ZE4H9JR3oEPyPwBjBRLQ0nJbXzyiYrKv1mTVrmhVNLwFqHxJnxzeDpHhWAdDq0bNb2mXPECPdy8kYmdJ0tEuhN9CNofMVFjgkqBAvd1RT8qNYn+1C9n6C4HsrNQuifhCIhX4UTv8gFMM2Dq8335P8XUMrfK3WTsjJc7lCAm6dD3+APvHGlbHJ9Wor/7x0bZAETK6v8L2PKWYanJ8ixtRYwyRm+zNJPaQ21dDnNLmW2EecvLUBz8rIR8/rCsX6U17KMoEpOZuNo+ZuSpOmc1meEUKr9La0lLNW6oaxtFHNfJR8ka3quaECljyyXm1dUmI5MQcJqjUHqXahJH9sVQsKbpHpsAiYRYtbSZC/1zcapaghn9C/FV+nOaS8ZJnTvsk380m/bRYvPgw4HHbV+BHFnK1hePIwoiO9A92rClLTjwa9qBp/aGTBm87wracBkLRqZbLhs9UkB+2m1eVqTe1VpSvahxyJV5+lcY4unc3HXHZMlffLRas6CmPypzPyg2e/kCHSZ/UWiyWPwF8OkzfwaYtiYrAJNweFFfcioZ+MIZTOG+XrThKJfp+1wZF+jHR7OB+dbrcN/eNg/+XgOz70wnfWtu9+/2Jz/dGD7e8LLsswk7X46BQrAnk8VdAXdLEWoPqlGWuiV5g8U8+pxttlNIsUDlVxphroPNXaQIYw9kRzBrMleDgMm1KzQqlUj4qULwhHaVIAMgYXyP1DDbepMBryiT/ykbkvoRqKmoKVwHWwPG6sHO0f7YnLl/aGLiStsxQXzuIMH/xj/whI38My2IRWRKLB4AGDPXJJlqxHBC8LE5tWNiUWPTzCIddbtWlId1/o9nhPCNCSOjJ/aKeHZXCFpKpzVwBs1ake7AnJNowt4R2nxnX9EB5fEkt6evL6G2rOWnc+it7YKqz6E4z7qOPTz3BqBwwPvAUPq8ehtCwfrBzVFH6Gwa7PFQNPMtC5V5dynvKssgilyCIugUWaHotf4FywcFEIjtPYIXGbR2OHQFADeuUbdIhB9XoUL6rQ5blkmS5/kuCr69e7u8/cd7swyQhAQ4DFYLRR9iRCThhoJvZjIF/9Un6MuoRFVxurIQRTyNUq6BT4hqmuZePl/YPlawCkfHLpbQjdhro1egu0hY9Sga8l9pelSnmqvuASegry+GsJtVIN1cC1llwI9j57VPZZztwdknbHYWFfSlb1QWSGLWI7OD4WoOnYz8rMVLWWqDBCXIciDTB1VyQXdfj097gEsy27FAk0a7q9An81/I+1KxbmttKw9lIL+RcSPndRCkGBt+SVIfPQ/QHGUjGOxgiQYrpOSw4R4dXxPjJ89eAxzxUufnMOBLMkPxFfjerINR423tt3Q6p77gUMOyDHkMfgcUk0wB6OgG55dJX5pOySdsTg8jbSbQB6iSzku1+32YVLxAoD3xZ/X568+8fyO5QmrsCrX+iYAnSB/F3FDmjC4eKxD9vHF9bBPwslKKiSDd2IDkMtQpr5TBi+VMAt7aRjsivkX7yYoXFIlJJ5HuA78Cyv2I+t03SbBUCNinC3klA8fXfbgF3FYBwIG+TWFuofuOt1djXNVDOD+tAT6lgLIjfnJk2GudVm7dECbRYLfitxmKU+zcVUHNcX1x89hkM9mIjPFGucVSIlqkkv09P2KqM58Bwx65aTu08w/mSJfp/ChcMyvHB2U8JqDS9Q42PDEid6LBkVY4+1h1FMHfL74GJITr3edIz4vtuj13sC/tBYcd3lIXZtR2UKzoGgjY300TUVRbg3I5OpUexK7CYCGQ0pFFcf933ueJMlfITsHyaeMdSZmw+ZO4qZmsBAWnoIcxFVImVeaiBtOrfkzcBzl0gtBQ2peEd1tluAxp7I4BkBBiKDrHrB0OFMGcpSRauWKAn0gPy66Tj44WRWcrqIy5UsU3F/rF5VtnW6fnxnznyDVy7Jqz3MDRw1OUBtuWryi89XJkNJCpLjKCPvxbJ7uKQr9JInXEXtCQxKnIu4QSy4LgCQOdJBnNQubIoFEI8hIoxBeAGbuatJjXcrAaczVrZWFcF+ODntFPaupWvxXlIPmFfHXCu4/FhIT0o4bVAWYb4y9pvHd4qXC+WHbs25+0OQ7aF3Yu2J68J77r/BbU8NoNT3mLXRw34217Ylta3oUhau37xZrKUIpSn6FNSEVcY34n6XjMh2DZR3O8npTzoZoBfh5DenMN5KWU+ly6rBO/MjQlmr7pd/jQNZu9W+KKKHvh6nColqqN+ry0vPdr9kQiiBHJdJvb2yA2M0ZuImQzqry4N8CauyWoLi9KGX+rb4h5RJHNdE8r9l2ERDFNYWAuZgSlp7YIsS7MOlCBD8xJtyCGfKCp8ejbi3NfkBhn6IRYeK1b7Ff+CZGK79P2RTHDUzu39YNUe4qQizTxtbqMSBWb7TTjG2vLEuqbXZfTzAVsv/6L+5dMpf6ulBborVcLMl46eZVtxNJGDIFGiXd3C2Yw7n07E5Bh1zw6KMvHEMurP3agLMOlRtFwx8pCCO3KfZGmmUqhea3NHElRMgZqY9BveaTb6DGpBrWFI1a3phRqkICrFk+4dvw9YvkDHemlvrF0yjFIz5dYit20HZHcwPlx0QXHEfRkZ3TZC2V0jcPPEMQT+7YyP976R6sPYIRq1fmeG6updGl0ExQNVe0MRPV5xDyLidtobOg1q3exR0rOb4URZ6YTG5DULLu/+aUYBIiY3592IISfV44IX/mr50x3wvvUjn44H15vP3zjnPa+eQZn8Qq7bgD4+kgCOn5Wwljbn9aLvGfPbZrrXZcmv4VVrXFCk77+DBgAEfPVPqHODffw+ZVOyUuF/fxj1siczrJtoF0SJDah5uwVGTHXJPL+fSB0RCZ5UtuZK3ukGHXJP020AQCdx4F35mAzwDuu9si2KrZS4xunHUEJn3W79oSI3MFqmfDBL89QlVrNC/Q7w0fwQJTvg7zHL0RcPjNJI4gdVFFHXzTi7tOCWQN3PWk6e9B5WlaHbO9ASgt8G6BmN2M+cOnRY9NbTvPYZUoM50HIWOgYIcjHbeGtae2lgCdqDYNpPX8j+x2YMvrpN637Dn9R6OVmm7niilwYdB/yLUmHzr8+GThb6VVkUAgEczKIg6kbzmkpQlMEdMR4eSHabj5bFyOSBJ20IWBpNq0vJ5gYCLg8s4BHCBJ5aiu8duyQia5AOMSPwD6i7iUDV1TApQxGUkblTpIpDPzZmMvlWQxSQk8hSXBnHQmQj+hJ6EMHfvM34dyBiqKFpAshD3J+uJb5Wnz9xFYlvnrEfIhCRDPI+LMrP8RSeleAFKLSEHMyPd5JHYgYbuekZWRrhtJTSZuMRUyqJOCC5i1X0qkFZXrKEwei73PX8bYlBiiJvmt49PGaSHKSjOFoLpPdqh/dlDXO0y05JhWG+63CXMSvC/YhFiT+Ui6FsYVRgEPYxqXzQNL2T355ZwBrHI9s6yMNlft9EaztquejowcEuRw0pv64fwc+06h5z38sxMxYDlHWXKeZQ057YFN8onjAWp61Ca6t46neyxfsOZyqQNSI/6tJW5urnCP14ogYpzkQebodcYOyWA4zW1aGpeRhiBJgC6qGI9IlkiVJhYBYSGclON8TSuf/IGLjOJYe0cu7GbMcrkg+iedjmj926JS/ru/G5i5pFljnKqAUJLKrpxr1xJZIfnotbt7u5VmiXwjYW9iG+eDYCsv4X62IYDPbcH2gPLWJgdK5M722Bz5l05EthzHuYnnqThPgqwrFUP6Tv7nMGudo485lUd59WePHKWLOK2wtONRXg3R7RoOov3t1VUUFTYdNOfYSfGfV46Qawqv50jPLmJNexEYc3h9XyEidmLl9SueIvUmGEHhMXuGU/1XRNUSDkFcO5D2oazxnJg0MriJAKn5hDzrsNYyi+bohiN3chtzkG3U2z8Dx0TdoszcKiyBa0Ad9SGz+kKDNht982tO8fVlDZGg2Ft18E4zCgbARmSW02RuwrQs4QzKkdl4e9DlIGzd7l3sjPd/fvEh+irZodgMFGBfSxKfdnDacd6bZ09ex4eOqZRNPdYuPqIvakTLvBVi8lktYhGtbEpSevbqMxwIg0lKpKqUpY3VSlqJCiAjHWTT8wxfcjFJwGu2GHcL/jP9oyzzTFpqAs4NAu0ykkB1Gq2oaTKGHI6LYSSSHcdJCVTpkgccckqbHod0RrrQCXioEY+wIS/sfXYXXUGXtgjzoJ6wm0AXtBa0r+91/KH9tzcddl7Ey5lBPK7YjSZqGj3iPxV5u02NZ9eJQPnbDrV0bsq0PkwB3joRzSWSASCaU9ckdg+d7/vMe03OdZlEzOCBpw7+55gjwX7A5AHpzNXn3UkZFhgXscFR3lkuxF/F0S43T5fXGdk+1nfJYspA4sxGiV9QVtqrGpYUWG/cngfg8t8gJfcWz70w1kp0X4nYbgTX04B1uPGa2S5kaQMDHLxg83CzzxyuIv1gaTSX4Sy0qPMtdtZOPwZQasIhUbxLxiYTjcF0TB7698qZpUOmNojQI1pNZrXH+T90qcVaUky6xrapPYMuH6KUr4iwI4vT+EBKd6QkxAcTVUvh+kyeQkF8Lw0bYB7WJYYbVYz6fLN/AD0SL4SpbVqh9FnElc2Gn7m4eZPQxCaxpj7xAbtsh2JsZBzHhtFHhlec5amoZ6DuT4F81FsarKiLhRPFKVGbfgjyYkE76amIPoXId7MCxoX4bkHgOSvGkagG1zJkIWqZjivBUxoqyroaX8S6tsxO/HQR9ylIpHPJ31dK1nQQMD4HXUtkvBIyxWdA+i+0397lexkbUxmz4LCO7ze63ONJSXWMqgRzgTTkEZNJuySOIISal/gGaBoGzWrx9SS12OtXr4v1G7xIZEz5LT6kesiZTj0V6uc4Hi5KmeqJHpHrxftme8Q0NjAbHTMp3JLjPIfNfTHtoLw7GOMCFpjpgluh1sLF2zEidWK6t8OF9mGPBU3jYYlrfqvRK4LktwA6mzeruMKKCaIspJVVgC20vtZzwh31qIlFoJ7JuOYDZGkWv+ZHnVuRO0KFJXsccFFqesgY6T5jESJ5xWpQ57qgfrt/Gq3IWxYV1rtYYeJWKopF8+SSuPiDy6ANLmgRJKWWOUMhXYRgNmR+8GDFARzubjKrN9fe7q5/WL77z8Q3Gr1p6WXmODj9x8nR4iwMPr+bHWKxFEnyxpVcvHjT+Hls9Xfl+Fgipqnx+8vrgY2Vm86nIXvLfnYb5LLkt5MwIhLimpMPpjwDfKwJnjF+NKSo4zZKRaFddeqRE58zgdxGCuQHE4EiE7fRxHlsXr20Qkf7Chzr1qfJCUrJvNTVQCWjqTGKBHWuk2O8P6HcMYyDdjqPwjKdZOuUV2qI/qSpon1TDYsxMYY0uAe0ZZXSEEWk8E6eGljDENctD5jwttDbhtDZ9M8baZCEoBixK3+KjDovGXYJdmTlm5RN1oL5SCD/Ywkw9HcCFDPtYN9KHh26e6d4Pbn5+YYRemPtcs6eJaPuak1czqPXKfmG9zGhcr9qj7GuBYYDu5X+cDL2Ne+OpjPTpHOWhYh6ATS7IpXC1YBBxokDTNT/EoMN313xUHRQeB6q7Dxeu0lOPiSr/MPpnzu5cfwk+vTEEMtLhiRb/OKqr1e0q8//u3wr3vvB2ts3EDMK92L4qiMhnVA9Ktlh+ujQbqGdjfM2WtzUuqcuQGFrKT8FDlPduWV2uQ10u/h0e0VTXisg6k4Tw0FkDcnyunlfGmW0WuUQoZRqhClJFf8MezBGafwrLyycmMMz3Yii3os90oCN0X6yQlyDTe+kzhWrk+hc5oHdkI/LvzPD8UdjT5c74XidfH2RjbT5xwpYY9ChjM/MuOHyc7Z+Jkqq+uz0uz0EfBAWyHO+iiFKLe7RPc1N334piZtlX0Sk0dzwOXToInpOvoTh71W6stWFK2Eh5LrC+VKlUErU53u/vWTlqual5W5XV0Cx9EzzRZXLBwaG1TAeQUmgz/JtAg7pGdwngJANnNX/ncn+czgavPnd5k1L8QzffHOpTIwXvcs2T96tInCskPOo59Sp4KAGZjc1XRaFAo8ctvRK4TaGMjWifVRbzjDwAtmSZtmavkyCgXuC0hMiC/Bv9cTJIXPniedc0mrzqJ8k8XdfsK8nNuqybcXkyleKJxpuq2C1quH1m45BMLq6mAVZr3GN4VR9JJHicLNqyKXK+Q25JnjtDpCeuPNlNHQjfoEjZrjstGTiewSoZDM/rI/G4eLTuGnAYYbnHrqqfFqi9TmWZ43qu4+H2V6hmNEoaG/YV1srLvJZcezxMbBznVblKWbLEKi5y/yc4Xx/6DiB72ApJ2SVkRdA89SXVUhYU5/NM5ZjZ5lLTu9ANV2/dXPd6fHlDEXvihvvzi3YrlRl8uBlWsme1NT2cOdot7aMXOAGAF0mw13mcpJXxBrS1REXzh7bltNjpr1xhUvqeFoXu2o84Cd+5s5uouvu6ye7jFFxwg1Q3ldXCCLhi0NMmoXel73Za2GHvdlqDrdr1BaSfbAAdAoaovblnZBX2E1pCWFF+xTk3BnvcYpHhjJxZ+zqamlRqKU048l5SWE4Spzy4s+THBZ8uzsqQJwUGsZAQ8Rd3Oy6lmzhcokzWHtpJPLXi9DN4oE+PndKXWnrpjLlWQy+UMTLZ9yBBPpGIZQqYlHLfeZveQqVqqR1ZJYBifLMGBOf+vsLrW4zTZxxh+fQtYIYJO6W9tAL0GO8EHiiGBPFm3wK8jlu8cibhXrZosFFiBELQ03lNyCpjZQMYlpjxoEQX9YXMW0kL8X+6zYrCqsVllxqVLbzvUUAyzMuR111gUfb4VUG0XhalirOYjuA24r2oq58OPY2VbyUrlshDhX1iNfUidTCYjh/LjF2fxNG8RcJ4n5CpsPyp2v0WgAbc1xkjZdiLXWDx1NYz4OlxEsySs9Zdll6O77PED09fAxRfa8XtXUEBZOvBCnHGLkBGrcY81W5zOcUKNvWwbXCHYC1dqcbcWNcCLKemGAERClMgUJLcQZtcBcR3WRYDY2HHVx+48ZgbMVrESyjsD1d53/zKeOkxkd1mLHkzFFZIB5GCWNObufr+PsCHnlGsyqrJvYQnKcFR4mZ4cGa5DevV4gbcwu5jTIGxY83wgcITigWZHBig0qb+BBElhMEqjcoaqf90duqCaP+Qg5O0s92izN8LLSZYrPo+bMk6vQofxsbYRfw3ZhDjQnc5UueTVqetJKYZ2XCGDU9fxWf4fhGLPng+ZkKVQ68EYe8qCGP1LNUe2pJAfXGx0SVe1XrqLaDse1sFcuOWqJenBTEdmvvadIUU5h4KhF1waLTabwctfUIMTNPX0HulhVI4Zf6k9xnuzF86KUYpoHsvEtD3x6uE4Z0foQU+AlE/1YGtyH4Aei82jpo0JSjSTR09bAGxoKTCFGEQfHLnAp4pqIMWia1p1AXnf0z0x4LK+I2qrKYCZSlsoKvpKNmJdb6alb0ZOGIMQjaLmUK81Sk6aMUcE0jJmXhNxxRoY28Eb9wdVZwZde3lQlUebC4ttXJXxXmDb9Q/P5CFm2LpPxkFfoaETFdnVVGlvYh65PWSnbrmlWM8f5Q5HvHUW7zsIRUvAcgV/h5tAtE7N4FKc1255Z8rFtVXfT6N2Gu0gu2DCJNWJiiy9vr+QpNTZQvwvZDU0LhbVry1N/W4ejawH9pPVNayoISzXjX8Q1t/HKpV5rEjS2pQmOsIxsAjUR61peeKm/QLP786EzEfta5c+yx6lyCkpwe/H49RNsMi9F6qEkSul5csPWxU426MHRUvDceGQGB3RdHsApEhHjAs+EN6/eih+lP2pEspCUEbxvbZMx51ocqvgNWpl5JYOCSQQQ5S/ikoh7tOYFBb/C8B1Sx5jloT8TorxL3uOCikvH8TKpHppWt/lfEY3KHY7DOSjlINnFUUcukEFORB0rLxX9hYkJqSqzGJnaEe8DtjJwlL12Kdgsmqllj4vPZtousj2ZBhMTgQy3ujMs3eXCkvqkz8ij1cyXEowtP0MGyQqObDkk3SlzcEG+25cd0UuxeNQGCg+NCyykyvEaiKI+IZ8RhSKVREVRZQKS1fC8bjtNkEm0yGhyP+nz2e471aSo3sqa8pmfV3Vg+L7Ffsgapn8S/6H2hXpFxuKJHrF+xuF1Xcd0geesZMfyAkV4/4NoHlKbItwljifBuAGUjtnprCx3+K5EoSvwtjXgKyz16ELjxETojaSLd1lmbG+OmJLmDoimn90p6ERJee1GGfZz4/W6DLFFIe/kBtUsA5J/E/KAG/kg0+OvvuSXzTLqDNTLcfXll9pBPwnps2RVHiCeVzVia3eeI2NCQGC4Z3RhmUj0sTm5eDqyEe+9BK0+mgkkG38C+3KOM54Ota9qPeNp6YxwzN1+cXqx/7hUJ9OjI/RSggbwj0RW6iY8H9FQrdI7TdOGW5Qmbe3n2NHWo0p67mJ9L/9ApZaNBGyoKj366Vu10TtFLNAi98th9ipM5RYPxdmWyiBG9g2TA5Nk8lXRzgbvffnhABkD74mI5WFeRwf7cJFW5z5BuGrl674jg0vUSsJv6+exdjlKrPt2zeObnGRSzsc8g0NX1rOw6RqJOCfhED2IpS7yLh0KhKUSn7abVm3JLZyGo95coc7iqpJk/KpByFoDqH2klqptaTOifNa8VOCMz/E/rPbUsWbMwNvTjfcvrZKWYidcdRLFCEbvShGokuqw5vDVXfxc5I1z0KyYELfeHC0qPjvipnQ5X36wpW+DVLnNJX2WVYC35KhdYJwJxBl3jPEYwi6cd5M74zxATUM7QU7iWVRHCkyo/RIHnOqRbpiF2tV/InlnwwJ6rs7KnPyzeTmHuV7P5o5M7K/2GEJZdJiG8NG55kCkNXVEN2QYSHusQ6QSDkmzfbs9XWLbygzJ1BSdhMsgnRnBhADAUmTHivcmMwS0Nx29o73R9nLxQ8lsh2TClufu1R6S+euu1hzDqzbMT3IkGe4H2bxO86gHvae0baH+HQR2mEulA8e/9d+bG4RTXHuwcZdGHPwNdSl7gliHheuWVPr79bV7yA995+/bgoJ49SbuFEkQ7V1Qp3mBeDbvRt3GgjNNz3TTqVj5ocJxWMbA2XGo5Z5/x+CbhyWho6phcLf+GXN47QaPkMSSOuaNF8frvRtDT9AO+HwHRvdPK1TpG9h8RhpzTuQIrCcuY/53h8HCQZwgzDHVSIAEF4T5Svrko5qosX5cHtnQtODlWqKfalyximYnPyj6jzYvsctrnonF2gSeNzE2S32h59ny79WZEoKVKUYRfoiHLZNxU/EKdZnwblEDJ+i+iFAmtsiINaSdnEiThacZGQcWKW7G4AbMjwKuOyCW9g+vLiJrQTXfxc3eGMK0P8J4SUV0F3y6cXhy9ead9aWrN1u4WJnNW23h69dQ+No3uCzKrAqiutSMObsKzuzm119fvwnWzB43adXCVhhWvrm+dEOn3fosQd8jExWWeDBh7TAMllXrkwbv7L9hmzdvoM2r129isr5kJs6wzXuuDbkD09m+ssymHczxnafix1RPi+wZQai+I6/k5ny1ZN/KwuvvWnMci9YX6eUr2LyBA7E6u47ETHKTj2ZE+c85GVE61RkBLun5tx8TLktnWaOXXkHc21sm/3M8PfjogUOghjPv+0ewvJJx5uMB+MdTzOtHxhVd+qgp8mYfNXkBkkgje8HK5Y+/7b3Eh3vLYMYkzGm5+LACRleJ8emhyqQCaq9BA+TCCGyPvzC3ypOu/vTjs9WPi6uQmvBaPxXYb5UwVB82yEdA84Cs73cSC3h88mnZfqRkART7ati0zNPG4esp2ULxcIHqOkPBmIfWdx4T5eb8UrZ4jlgYFXuSZlwDrQaeKXq42a4Guog/pW10r3ynxHTpCBbh6SilNcGET2gpLzKJFSmWZus4lWT0LmDnzbFFNfQ7EyRS3HmpPZ+AqL8EFVi+ChIAvxhrzsUfGAR13cFQwXS5PNvf3Vu2t5hRyQHknWmxHnyD/v7uoNnpswn9M168OJmubz3EYGSj86ng/7Hg/3t3sA7tqwpz/WQ76rgTMhQYCDX/CxkK3COp2G08nwGTLnlKJhGTgB8U64zpNrySmiiTD1Thyl/WNihqQgZnG4TFOrtWIhfPrxOoWqitxDXViCb6QmG6lioeS/akkLQEdT6XcMaCyZMETs9Y5TawEAqBwZQ+CCIhz+NkAhloBJpOLUP69cr0kI3pCc8OX/FGAzdqC9r0KOQ1kE57GucyP6LWtc9TwcELub1Kr+TGt25Jd0T9YJ86gmQpbTuifg1IRqoqwakcq5Qlny+lPspHSCkjZTJHZhVZhguUW8FhfLdFEsVw7ciOmLV4TpoWe6htB90Kb3B5uHPleZkw/O6jNSJsUbfjV4Bfh1Wnsq7yZ7IguhtE9DT4+c8G5fOXix+Mr9F6KjHf+Y8//2Xxi+ek5tjR0IHA1KVM+M//8X/oO2aP0NnJ8V3CxZwsXbn06dufL336swMF/UV0dXGL+zZRnwEbZoohKZtFLUW4Z2CjC90dvI/NCQjKyF397vTgZJ/LW/we/IGmAg0JVZoXLcUiDYVpC/wCpwpqGA2a2yhZoYUqWCnC2eqvQLTkQ7zRCsILr4nwffazm9xELshhR1xrl87rK1pGzO3JC+L2/2XKW+GHx1vb0D//zylcDJnbSFvF7UOvu0Z5GQJAMENVHNFerOB+WFrcOAR5AQPazCEkXjxAQ+xM5nk120ouPhyZtinHFJR4UYttQHNFWDRhN3SWVpFD8umR+CdiRqeIITyEdkA9uylZF80zZW+Iw4KhM1n4bW/vrbh8S0DwCrxN2hmXpLFruFtK19zsrSHNI3NeJvrBOufZv+nNt9dUE0Z5kkBq9GqopoLVSoAkWIidG1euf7Vw48qNrxa+vnIVHEFajk1828wtvoxrYYsR/AK0S9c4Mdb0bfLMPuk65RWJN+SiK7sWbqy2UPD3qtnFTI8HLXYVnWz2YuovHeb8fVE9HUy12DZcdwign7h2NfOXekZ6kihLsnUKqRSF2JYyc2XzY9WmuyULm+3awsK5HSkcefwPPkDOm/IHMns/POUGqPVXp0JtgKGzygfmhCS0bQy65no0TauTtp4fWTvxXtL4P9a2rM+W5WPkLQtM+pJVmDZgJCDnHJCymSaoSp1+2eUkaHOnUXbwXRt+s2vLOq9vT95gjdP5h68hWDFiP6uKTvcGz/8baMHouAOKAFaS76D7IsKTEAx1HuDNL3FV8IgxSuAr8e5I9JBcJQ6yABxUKZuRP2oAMTcoNSOBMdwDicDtaZfgIseE0chNLn/oJOKRlKVYjAnV1zJGGAkXoXtEdZ8W4TmVsdNHVojEnZCS2F63Ssu0aXAYzdlCA7wgOAIq4uMCxkxR3StgQJJugBD11rLbcpcgldxI0hATxwShKV4FzQYI1Lok8JlLN9ueyuENk3hvfXN9ex0tVCwhPlfCnvZ/m/HeF0PuML9zA+2vn8ri2G8ICCVRaGUtYF9K/IHdESlXUGB2fDCjmolvPk8zgVU/hDAq3rHDKk3n0taoj3v5WRHRoNCj+QN97B/8cnJyRI/FRr60snwry+5FJQH2eFlU208uO5yJc+S2Pjno5NvGQy+7tvXXF/c3nmxtv7j/5PFDT259zbTb9a3kBbq6d71mBGo04uk76GfQjuhhCqWlegA7eCrEpaMywCZpNCDFtCv0ycBIhf1XVYI9MW0Z66IFXwrQxY0PCFJlexQtP7/0bzZsOC7bNkniPony/6Ud9R3ODgNHJqc4CpCnAD4wJb4BfS/3qJMQknx0+hKuYzRYQEVN8huZ79NjWjsnidXGM7IexweRxUZGjSnimvRF+JM2RNkQtxhXZTsHGlfutpTjgYlv98QVW+RJ9Pz2IM8Y94HlrwNSZi1/Cdf/qwngrEEDBuWPp9OTuzBsAR4U8qI4+cGEKol1hxk4pqKgkeu8hA7vHQGMwTPyegwp7RIwNN1auLF33Z+lMfhDMXdvCX3f2GUWoBNQI3nof3pJTNrv79cPfwV5Op4i4hOhSIe/xlgFzTD3pmoD0tSvrPEN5GwZQc2C97uathnQZCQRgUgnuuvUNpMYI8z47kGw0FQclbew7fDG/g6YLMJCMWgK/9cwgHwOm0DvN5AgyVbnTvNMU/Hn0219tL+8p9gw9ivoP5/tfHz2/KIpQMskYvGdenMj4s/yioN173POlZWT34N11Vnwx7ALKstGU8etAenwYiDl20Tp1AlRv1SaYOCfYL5LSGvJxKRq4xTlMZH0LARh+V7VLOOpGQbYpRWfkJoXV/IlCIWq5EnTnuN/N5sIl+GLhVy6jaL0VlpA3HLBfxnaIls0kC4bPTw04NlQ0xUHodKStTJRw2x68Cu5ZUnbmvy16cqgLKDQ1WD9Cq0hHmDRlgFDsaAvf0mHi+Ppe0mbKE7FSz/PYHJApyhTmaX2mAGsS7aPV0nxYZVFBHXNNJ0ac6/lkEPWUs7K/oAqH+lTwOB6Btp+La7QZUVw3MZsHMItJwweu64O3dG3TFSz8tqdQ3KHzbipD6NjzDrYVXGvGcxI7VY0hp2SlpXq9Qn1R5JooP1gZ7oLd5GBEr98Xu4yVb3upIvsQkutlSFBKu+n2JSX3B40uOHKXoVUKqJumBbiOgB/PUwh95wsTQq0pGOb2Rth/9+Ff4DBFDzdvr/8jYI3QN/AJ8jlzYh8NixwXXQCENdx9RcvML1YeONza8NVw1impMx+Lek5sfmFHAU1xGDiQ2CbH912but8+GkWsD+EzeMj03/zD/DidZP5ga1Ht16ralnsxE6Y95WT9Zqp6e32lPSILj+MApFdFoYnX9lGzl6gxSVIJfg4X2W3SrqiWnzUZv9NSH0rNEqHLVlS2z6VqEARJkqsVj3Ndchzz3UzijrI4Vlr57uGfFhm8M4qjeYC9yLnyc/d7XnOw92+DW5dY4FTZbFCWu+C/y5ubBoUbNdqdYFYvbv+ZPvj00dMQvpi+zFhUTfu/31VjXkhEbeqDetgwsXRoH4YZO2ryrFpQIJ2oxxsYWM1IqE28+lSwfgASm1Fzca2OML6nQA1W/ke0oM34OlwyR4d7//KRiqTbDCGAWr7i1eTwEF+YWi3hgTiB77Mb0w9/sOTx9uPAxBNZ9yghT62AkA1O9qbvF3Y3twimeqOYwYWEvYiDoTnxsD7chyyNPP0cPIrWhKYKMc/qS2+gf61BhaYdibNKZdO//KItzrJpWsFT8SRcgzpHE8IYowEebTrUCmMnkYQlSHW4Aj9kRks5xD2KdOgLWpcEKklnLDEVs8PdTrS/TwDDvCecBT6yzwE+ZP13dt7PYGiY93s+dXzBLfdAQxm7rgb/PvbC08FatrAQLS8bXH7tE6pG9QbiVNeo85kS/6QzD8ovxQlVVL1FHXKCSCZ6ZpbpFamXGsUBpPfZjc6RmM+Llbjv+0dv8RY37EzolfIKJShppUnyq1bSbHUANvuEMfioMxP41kVFKTgL52IGNsfKc3L98SmMMmGgad/RJCGpLw5xR6+y3xeuCvsfdZyqQKKY9gtvV6ZAYQW6rpv4WqUUTBwWsTedQuhktJFQQaX14gYMMPYs8NqFClT4nqlnP7epTBhzYmeQY5LADyx3M2X3iuvvmaF8lribEoic//k9uIlGDRrI4OORnM4/FW3f5vKbuQmIpxtEg0b5LlhOxX9Y/Hfr90HwQOHautngXBl+dQTzQypmN/VZ7Nns487Pz3bWnhuF4e+zN6peb1sxBQy3ijsBy5qitOQKLDqtqNdxEieKr7Luc2WSsnb7TGABDi28alukGm1Ppj6D1al2XWcce2S+KLXTkWfFu2C7EAssU3M2MHOqsWNe7hnRY11nfm1xW9p8/GP6yAZW+tPcPuqPPriB/ySYl9HbdfWxoNHG48evNj66/qPpgy74qm6Be9S5VEovNQtgj5H8ujpkw1qk8EcE/2H74Lp+sIXS5cuq+macB56aP5d8aWzvbrqseCKhz+eIrzFjqoE39Q+wJDFbkh0BaoT/A7db0CzkQOq5fz88WnQDKyuguzKRhzcL6bIVv4sZbMSpX6NUk5O9VKcjIh/h9LqRyEP4uqanIPvQL0R3XAQhl0Af7euUyWkBuu+ow7yTuEgFuOyair0GRl6/RX0QtxNaELSyEDqLSJ6UNkJO/Bk06smLy7sREmYQuki6hQFRqk8UK5ZNIJeAzSDwdXi+D3H6FH/ST3fvDW65dXwLUh8Mivd5xKAHVCWhLIZbkimN6EwsAAjBiUrcGpTiWqyQ+SmZMoBYt7o+A/VrowGlJdby0Wv4OAoddB3RBtwQcBeps3VgJWUg54FhqCupapSGT1z+hE2agI7Gpgomwn2kIGW2Izf4hUtjGJKZ4Ru0TIxfE5kf1rWCPSh80KzENsw288fm5zd6atT80gqXlRp9NG4WCeKjkkyK8k+7ZXdrn5b7GCRR/y9fxOEIItaltq/gtIezJiXHghlnGMGCQtWjAbYTw/h7SxuCao30Nw51JS9hfM5dhTbAWCe+EYSgCQZJ+u4GnanOYbO8FgUItRfpFKkbWGSiopWh5KrSJZHqLmZzqIe8rnNKWTTe7XBlcsddyd6IJBgoiwDEoxm5PJKltseQLPbuT2qUJNWX2r3ta4n4H/bu9amto4k+t2/4i5OrfEDybGTVMWbxBEgG62FREnCDoVZEEY8EoRYBHa8G//3Pae7Z6bnXvFIik2+uGo3RvfOnWdPT08/Tl83aN+DHI3o0hEweHQW4/NVlS9o2jvbHN8VTx8nly155VNHzaAy/7kYI2eQfzYBZUtpadTDMMM5EQXhzpmFydAtJf2x3b9D6RkiUBK0s4MicrfMAJAKy5VX+5aRHcu7679o1RXMIdRE6Th7LdAO4a2va1ONDKfDj7Strgynh5R/7aekTi01zhTPPqGLiw95GCcwT+PihJOFZ1u/va293XsYHaWdUeKDBpBGZw3VjSPM9snX30A37voYPTrYG7ySTpVs9CINOjckNbSUjCymuecok8qPoC7oS8kTyfTX30eh72FGEPWrJD9fT6A5ClRB3p3B19NF7Y+I2uXDriRMpO3++81QGV5XlYXGmlXUT6wv2+s8WeCDIBDz5cuOjdCpp34vR4t9kAyznumYbGmqRMmD6JLladVBeCFR+ZD5+JFxuhLvd5UuuKipkkOHMTX2xrZ35sxlDhJ2Pa9c3rMlUg/lih7QqPVkxXGJINm9Pzo7v4ByAK+mnPv6vzaHC/95vPDtwtbDL+y2F8CRiFiB92/3anj32zN7G7qQ7dzp6IDnfABDsbZpPGBSY61Q774hkFVNvbFIvGXIFWPLbA7BrQj68KoVROaJyqAhYiRPgy5thiKi7BQcGg2KBIReaPN2z/3kYIVLcQ/eAhoHmTCbao4Be37rLZ7Sbli9xBjf1r/gHQkOvfDnDdOZLlPIfCjTkKc0xGVfEx+Gt1r+74TET5tUgI/s2Ey7PaAfSaZWOT6jtJbrR+wKSg9N0zjKL4l6hk8T8uqi36v6Zm6rpKxJ8qSPIshpZ4hF+V7ibaUjApFF5TH+tQbDNNEBNSNnx/qgM8Sv88Y7WupBSOjUpj7aYrRaQOOBXOqOo7e1MOs74taeQ7AbeI52Lp6mQVUbjYdD6ShnVWBEBWRUJzehfhkcNsfKWJ6IeJWYITt2mZ6YFBMTrzMIGRpi9QPz+uio9MXto/80KqejKjrkyIJDodxZrfEfoJRAuCx2uz1gGCKcaakygpsYrHVfPfnWKZS0lGiUkmLd9DEDMxNnWye0+LwyLhtUHIPdHI8xV1Ra8yeAQmj408SlKTOK9YKR/0xCaRUlTRrv9FVBNQZhcZgxU2k6jjRGNDugshiVIBO5XaSuqynPE4LNCKDGxwrlLEwrYTmbuDW33qH43lxeWGtstLuN5TkXzSIBYeirt9BKjcnZO4bZL0pL2Inqj6pOj261tKNZAnuNs7JPn+NUUZ4C3wO2axwmGTn1zrkpL+GnE910lKmVde7mX2deQRTV7kPVrxLcfTjw8UyVsFfIiHtHCJOECulw9Oscc3pjCm4QZ9job2ugmsqKQ2z403NGc4mdALLgHDypxJEHPvymknuqsAIpyCE+uTS6Ifdvt6C/GwY42PZH1lz5I/PLstr0jxhiFRVSpRSVxneC1tHxHxwTrq34U+sFO6ueLAkET+BuZ8RzidN5mBrltHE+XGMCU+hbs4O0nrDiecFfEYA7Qs8jzl+rgaFMhCbhUhScYj7NMaxRsJHeg8ooOTDDtwVKFLoAWPoy5blgEvhyKEK/aQGYfcuLY+WJzGaxfCENHW5IIC7hfRA9QScfr2F4IIAVon7AQtF5P6OJKuwH6xKRrrsvkB86YYwMpjZfJs48CGJWuKx2JnoLUoeLT0AY1lgRRHAuiouuOSvRxdNZ1jMcZenFPD8FJUhQQkiFYaGbfBV9iulThcoUBMjFa2aFzPE4GfvzuALOJ12vCIfHGeXqAT4pWCND9mMx7TJBp8ao0DsCRyhcrbBND/P5T6Dstzblggp1NMa44IMMMeu25lwFxFmTbjj2DXiguWtHNrFt+Ketgpcxe3oM8OHBZNJracKj14Lv3Hg8OVFgajrwqkzGRgIK84wOanG0ZDnMyiEiCV3JS4fByep3+MKXPczpt4eTS+4+UdELe2xk8+hQxSteG4XMcmkwtN/YJETx4helIp3N5a8QSq2yE1Wz6mDO0AmJ1yNCrwVRBHZ/PjqGrOkJk+UEcEHarzrEZzEKl457plu83BTCT9woeCMsxSFcM/s4nSU46qsvvwkRUtXFmB14EKf4+ujuGWrdfO8KAEEFX4yXj+tDeCIhqO3UR9N8p6sqrpTyYnY0T1kx5DUFVXqVySrPk+iX3eJpPFtOs45QRVFqet2ZGTBYVYQqVh0KAGyQLSAZigKwV1dS1cGPO0WAeCWFoo2F5HwpnG22uSzTnTgvGGscIcDyzibY631DR8CIYnH4ZbrluF/sYp0lX1hihlJdWetrdd1kblRxZO1xlHmLuTPWjHuTVKYmly/+GyoCjqqI2NzlEosqHk2+ZnGELF9KMqcetbEN9yRp9Ay+KCG13mozwxpzLXUx/0im6IqBY9dx2Wg4Yk/KWu+U7Voo2Af4Vbdg3O7jva8hXc8W+L/NBX4WTdI+q4/C/i7My998xXMmg6q86oTQq02+2VLUoGc+3gxpidaNx0PypMQi0W87Atgq3l05J4fLjwct/IOhjzfueSngUblnPG0Y6Cj5qBCZp3cVg9wiyH2Mc80j9ICBqjxWkDJCeEyC1r0qUtI+IZYxvgKMJWMP+xIrmaDzNH+h6d4JokJ0AUsRjZ3F21evudZuLDXl8nXV+Td7brLIu9isZT7+A8GTqjS8YfhkNma3p2NMWzWMFCPeqV7FkjozF/AV1jSp5UTgt+BeT3mlhksRgxpAXLqfBS2yCbhOpVy+ZURQ5pSsUwZPBzgLki5fn8odiOHgV9wRXaMVAWEXaWkYiqqmXxL1T6ttM/mKs605h8PvEmQjGYDE58RTu4O1vTrQ8aYxjoHjzgx0lNVh/HyFJnKF6o2mX3aZBONHSjBBSS8rHyCPhnYoHJxPkPtXiX9vUjITRXMBHNVxQ9U06tiGT6gNClqR+BQKBD43D0jxp12Q2vFS/pWusf10z0gQWrnFuBJqvyiDjnvtkvD/0gxp/8t+8kdTcfwUeUguNnHH2ogGHBDOVerYOKj88z3x5g+OUwmxKVX73MpUPKm8rnnuIScLaO3UPwbgmiTb2H3TblC4rxnwjdac3er0ZdBDO4IIkkyMsghAdnHErekASA20FPE6KEnjadWKKsXoisHlK09XB/+a864s9kDWOqb3kATkmCQ+jV5HlbRZQYraPUM57FLVxQRgBlFt02UZTsU4dg+QM+uE0tM6bg+MmbJ7E0mKQOUkFGXK09dPfI7zGYq/mKEJqr8EfwVhqW0v4rUeBh9n2WIeKyQRA5OD9u+IoiAeBacm52IW3pJQoskifqKPYLkQw4BexD1KXND/qWLa/McscC4o36EstepAup3ltW6rw5h04yC03/oSvebLVrcT3jvjBi+GVHSKZYPh0OmbxtJSs9/fftXc2G4ti14nt4P4sv3mUq852E6fUAyzxhCumQouNUInsmkNjI/zaN7PkRFellMlZcfbDEsli/M86DOgd1b7YDTlechYE33EyqZ/Q81Ii6HeOjPVZdRcxgPJWjJ9rB/h4vrSKzAlzFfItRcQdQICU1JF4xR6V/95shs00M2fWoPtl43Xze31NQYpJ9qVkv++AH4p1M+h+HqnNaBv5yZNaHOvjsReJv99Kf8dyH/XjmgCSPkwBClU5CBTlzu6vQDMDCpUFFTgjQUMVCKiSmvhggzoOHu1fzyBdlv+hEkFKUq0TgTjIWteCXzcLvxaRooACRQnN5ulZ8cLqJX25gGzRhOdtLfJV1ufFgXxqJpQAtEvYTIQgPGyR+qz2G/zdA3Ivnj2z363Y3oxF3e72W8OBvB26m+/bvRaDG8hAfBTLAy+wn/B79wH9pZQ0bZH2/gzQgjXZHBAlUXgMoI6rfT5BIDRVnxA/E0aBPmCTIch7wBHpb0J3iEx913kRXiIwyDyEd95fvU60J5WIeU4hhRpIf/QvER5QP0yKSMacOsyMF/xk6I6KpjeyXIGgvECoZ2dnJ9DgAslK5TBWkUkT61QD8yzEYQ/THAySxk+sNvDoUyAHZ5Ustq4juX1KKIp8smsn4YUCwnQNvtM6tUajVvwwhNHwqjlOBaJvHeI7pKiLaQkBxOR9mK+T03qgW8hVj0zGP3i06bOghy2l44cZeyhWt70TWkKqultL04G+Cg61IYKnaf7uzPKthh3DlQn1+j96de18S97EBlO+6j3/ny5AF0GngqTqr6bYKXHp4QJZowFxAPdeAvGzIxE0DtN+mZb4BE3DVHJmfZPgNLVyKqEL1uBx0nsdcx/Ru6r4qGHiXOwH7rmmqgKodY+s1g+2yr+lsBuZ03N2VhnxfeGnnYI8J9GLIDoYDprcZD88mNpcTKeWt1BgVPYJiqnXIu5qfKMbjYdFzjY/ZF4CXnokVrKjpVg1mt+1yqlE7bBV1z6FusWqTSaauNZbZBaTIRNu+WMRmz7sBWDv80T65Z2ps9lI8QXZ5ZE4raZT2W2Q11A8I0IBueU2whAPbjmnIwgRKqtGiTFLue+L5s7984n9xDNj+QFTN3KAtfkXJIk14ArDKllgXuGpnz29B1xRtrSVUl5/WZWXCkUu+dSCrKf0xFh0kulFlwppPngXRCX6vcj6wGt4ZdwmUBqyekgn8gs/WNO+Dhbwoq5pfIZfMqpDp2jfU7BviovPvh1ruRN5IDCsQhegK/m4AUxaPZAS/ihelI5qpEeBtqxXxFgAgFGYegZuEgbzTnkNfUEn5zWxLSDXGTSPTCxXyCwMPs5M9Az71zRn9AGzdR4wtCgVyZaC7oOGGZIifAk0VazJHyArafhOnzzD6bTcvIYOabKDz0qVz+JtncHM+qEG3+w0/nKx/5amkbwrSnA+q5In0gPvGqMsKUmK2UQc1MmhBmqf56Lq4DHNRh+Cyq9Im1jiDDFRz5JXHVOA6a+W1um8BheHByeN3+lfwZRdjWtIwqSiENRZAp4b9vrCRVzACabD4QzixywB+kppgUk5WFY11h9/cHf4DpzAnfVPRxuTOTBzG66gLxw3bkDaNj68dFunRCxP0+fkfTwDTFwntXr4/NDSIejOlka7/FyjyveP659WXtMxdWPqObwCIT44P4dqKMo7coxNZ7sXeDWWGd8Gh9SlQj95eE5XLu+fFqswr49HB0XK7Q+zo/1Vw3RWOe14cWPB5CRj+GfO77PT/l/iKaS1ldA/KGsOxuh7QOc7NADUDIBU5HwJ6ZaoGwCc+bHAuFbU0GIPofIzcu5BaRM9lmlbKPpZP/8A1ksDfHwhZm8I2Al8juYp57m8dHMZVBUjLBF7QteltDOHmwhmE+tcARisPpCSBB56dmRHXPqhxTUBHwt9nZtRKI9OEPc1KwPGrsgt2E2j/b570jGJ6BIdPsG1jdqhw8ctYeClMT1FbeCuqTVwNEiaV2mrNA05qGP5n0w4TyhFzZdYi3AwTDOx4O52sfmkqNVxi1dnE6kXTUbq5EBF0ik8eAYeZMQsBjQlC0j+ZMwdhmX0gNOHGoO1BOCnC0ttb2CwxTGAWgM8+NSr4jjY9aoo5McIhe73LrUEEjQuSAllYZcix1ZaRb97ovBm0avWbT65FWvW8swr881+viN3fmmNVjprg8KlOg1OoONovuiaHQ2iletDmyvzZ/WyNqKbo+1tVbX2i2aZFudpfb6Mi5mxSI+7XQHRbu1imwAy8WgK21abS3geaG+1WZvaQU/G4st5AzYeMS6XrQGHdb8otuDC85aozdoLa23G70CuW/hztZEJ5ZRM2JdXvTQUHO12RnU0DCeFc3X+FH0VxrtNltjdY11DKPHjhZL3bWNXuvlyqBY6bYBDtQvFpvoH2+P2hpGt9RutFYfFcsNpC9gH3tFFxXJIFlSu1m8WWnyKVtt4H9LA+hpOJ6lbmfQw89HGG5vEL9+0+o3HxW4qPY5MxSWZKScXXyEUqgHn3aaWhFnPl8gFOHvdYw+1FksNxtt3oD5sY01lK9V2dDpguw0Psd64PIrGyVQQ2JO8+/uF5Ac4VkDmjk7ZBgOtPJ0r5VfiTPBcUSBw+qIbk8F/p9M63Y51q2yq9vlVbfMqP5iLvXXs6hb40+3yZxuiTPdLlu6XZ50FUOCsMVnd4tFhmN0gacCLzcIRCXOhLB/oTFIW7XH4eHdu8XaxRmg2GKxgeQRNulOZF01E9JZFLLZ+AJGREex3Di4D8i2niEK8XaBgtDOiSciLAIExKNNW/eLbmMkYuS3oqM6hi7vCAHwHyP1oo9Uup+KMB0eIoHTBFmiBWHXvE8sBXJgBh8nF+gtFVoHZI8aP81PzzhrtUL2pvwdGWIYNru+i8xjYJ3HRwfCpORLyL5sUWKVWalEBwvkVtz5bActUz8qdckoNkJXeCUGFwFztrRmMXNznDIFlAGnOMB68eOhdFKfc0xmwQUP+MDEofxbWZCfsHgMhWfUpfgJD/2bSp3K3GSdSx1T0cz3TRH9MDujsw8AsOINgB7W9tY1cU8+TnwPPAyoOK6TuG+hE1IqmyVmCAytRdoDe6YzMrQYXvKWY87cDvN5FGLC2EB3AncWQ+ulU+IUBaUSTEBWLRmn2DTLxECXL9V2qyz9XTisd7HdJsNfmAPxHU7yydkB7j7yTV322A9+rLit4WCL1EsnSRkWOT5smLoMxGaDBxEXIC73oQIXabcJdAzvVR3Sps3f1vxdPTeoezAKETRPIUR+F4YCmQE3eZEEQDmnzLRAEBbc+EdQ2oAIpAHAVKN69OWpsIm9IR2NJd5ePH+kKWwfjIGNgW6Mqnk2etLnxwasg3yvFC3gIecZD56c/JkEqsQiKUARrXA0lm9RTHEF3HrvwnRBzClaMNGy38rW9x7cm41PhacdTl/qPqs8G72nYdeTU07/4NGlWh48eNBgFnIQnaFzDT9wtRCpr84WabCWDR7zCwMiPo3QERgmClA4xDYRIAVlTir8wKLs+qkfqrTBIemIjTjF3RG17UnG4inGA0OiykKVqUfRnP8qs+TnoDiJRzgeHYDYZOprGGf1JPs4QajIAhwXLoR4PovXn8Xrz+L1Z/H6TxWv/wcYbM13mIECAA==")
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: metadata
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 82800
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - labelSelector:
                    matchLabels:
                      cdk8s-garage.io/store: garage
                      cdk8s-garage.io/workload: garage-storage-a-0
                  topologyKey: kubernetes.io/hostname
          automountServiceAccountToken: false
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"backup","retention":{"keepLast":7,"keepSeconds":0,"keepDays":7},"deadlineSeconds":82800,"to":{"prefix":"backups/metadata"},"snapshotDir":"/mnt/source/snapshots"}'
                - name: TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: offsite
                - name: TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: offsite
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  value: us-east-1
                - name: TO_BUCKET
                  value: vault
                - name: TRANSFER_JOB_NAME
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: TRANSFER_JOB_UID
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: transfer
              resources:
                requests:
                  cpu: 50m
                  memory: 128Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/transfer
                  name: program
                  readOnly: true
                - mountPath: /tmp
                  name: tmp
                - mountPath: /mnt/source
                  name: source
                  readOnly: true
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: metadata-transfer
              name: program
            - emptyDir: {}
              name: tmp
            - name: source
              persistentVolumeClaim:
                claimName: data-garage-storage-a-0-0
                readOnly: true
  schedule: 0 3 * * *
  suspend: false
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/component: metrics
    cdk8s-garage.io/store: garage
  name: garage-metrics
  namespace: garage
spec:
  clusterIP: None
  ports:
    - name: admin
      port: 3903
      targetPort: admin
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/store: garage
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  endpoints:
    - authorization:
        credentials:
          key: metrics-token
          name: garage-metrics-token
      metricRelabelings:
        - action: drop
          regex: rpc_duration_bucket
          sourceLabels:
            - __name__
      path: /metrics
      port: admin
  selector:
    matchLabels:
      cdk8s-garage.io/component: metrics
      cdk8s-garage.io/store: garage
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  groups:
    - name: garage-garage
      rules:
        - alert: GarageUnreachable
          annotations:
            summary: No member answers Prometheus.
          expr: absent(up{namespace="garage",service="garage-metrics"} == 1)
          for: 300s
          labels:
            severity: critical
            store: garage
        - alert: GarageQuorumLost
          annotations:
            summary: Some partitions have no write quorum.
          expr: max(cluster_available{namespace="garage",service="garage-metrics"}) == 0
          for: 60s
          labels:
            severity: critical
            store: garage
        - alert: GarageMemberDown
          annotations:
            summary: A member does not answer Prometheus.
          expr: up{namespace="garage",service="garage-metrics"} == 0
          for: 300s
          labels:
            severity: warning
            store: garage
        - alert: GarageDegraded
          annotations:
            summary: A storage node is missing, so some objects lack a copy.
          expr: min(cluster_healthy{namespace="garage",service="garage-metrics"}) == 0
          for: 600s
          labels:
            severity: warning
            store: garage
        - alert: GarageDiskLow
          annotations:
            summary: A volume has under a tenth free.
          expr: garage_local_disk_avail{namespace="garage",service="garage-metrics"} / garage_local_disk_total{namespace="garage",service="garage-metrics"} < 0.1
          for: 300s
          labels:
            severity: critical
            store: garage
        - alert: GarageResyncErrors
          annotations:
            summary: Some blocks cannot be fetched or handed over.
          expr: block_resync_errored_blocks{namespace="garage",service="garage-metrics"} > 0
          for: 900s
          labels:
            severity: warning
            store: garage
        - alert: GarageJobFailing
          annotations:
            summary: The Job's latest run failed; its last line says why.
          expr: max(kube_job_status_start_time{namespace="garage",job_name=~"garage-provision(er)?-[0-9a-f]+"} and on(namespace, job_name) kube_job_failed{namespace="garage",job_name=~"garage-provision(er)?-[0-9a-f]+",condition="true"} == 1) > (max(kube_job_status_completion_time{namespace="garage",job_name=~"garage-provision(er)?-[0-9a-f]+"}) or vector(0))
          for: 1200s
          labels:
            severity: warning
            store: garage
        - alert: GarageStatusStale
          annotations:
            summary: No scheduled run has succeeded in time, so the status may be untrue.
          expr: time() - (kube_cronjob_status_last_successful_time{namespace="garage",cronjob="garage-provisioner"} or on(namespace, cronjob) kube_cronjob_created{namespace="garage",cronjob="garage-provisioner"}) > 5400
          for: 300s
          labels:
            severity: warning
            store: garage
        - alert: GarageRehearsalFailed
          annotations:
            summary: A backup did not read back as its manifest says.
          expr: label_replace(max(kube_job_status_start_time{namespace="garage",job_name=~"media-rehearsal-[0-9a-f]+"} and on(namespace, job_name) kube_job_failed{namespace="garage",job_name=~"media-rehearsal-[0-9a-f]+",condition="true"} == 1) > (max(kube_job_status_completion_time{namespace="garage",job_name=~"media-rehearsal-[0-9a-f]+"}) or vector(0)), "cronjob", "media-rehearsal", "", "")
          for: 60s
          labels:
            severity: critical
            store: garage
        - alert: GarageBackupOverdue
          annotations:
            summary: A backup has not succeeded in time.
          expr: time() - (kube_cronjob_status_last_successful_time{namespace="garage",cronjob="media"} or on(namespace, cronjob) kube_cronjob_created{namespace="garage",cronjob="media"}) > 93600 or time() - (kube_cronjob_status_last_successful_time{namespace="garage",cronjob="standby"} or on(namespace, cronjob) kube_cronjob_created{namespace="garage",cronjob="standby"}) > 93600 or time() - (kube_cronjob_status_last_successful_time{namespace="garage",cronjob="metadata"} or on(namespace, cronjob) kube_cronjob_created{namespace="garage",cronjob="metadata"}) > 93600
          for: 300s
          labels:
            severity: critical
            store: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/store: garage
    grafana_dashboard: "1"
  name: garage-dashboard
  namespace: garage
data:
  garage-garage-garage.json: |-
    {
     "uid": "garage-8b3f20173e97",
     "title": "Garage garage/garage",
     "schemaVersion": 39,
     "time": {
      "from": "now-6h",
      "to": "now"
     },
     "templating": {
      "list": [
       {
        "name": "datasource",
        "type": "datasource",
        "query": "prometheus"
       }
      ]
     },
     "panels": [
      {
       "type": "stat",
       "title": "Storage nodes up",
       "gridPos": {
        "x": 0,
        "y": 0,
        "w": 6,
        "h": 4
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "percentunit"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "min(cluster_storage_nodes_ok{namespace=\"garage\",service=\"garage-metrics\"} / cluster_storage_nodes{namespace=\"garage\",service=\"garage-metrics\"})"
        }
       ]
      },
      {
       "type": "stat",
       "title": "Partitions with quorum",
       "gridPos": {
        "x": 6,
        "y": 0,
        "w": 6,
        "h": 4
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "percentunit"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "min(cluster_partitions_quorum{namespace=\"garage\",service=\"garage-metrics\"} / cluster_partitions{namespace=\"garage\",service=\"garage-metrics\"})"
        }
       ]
      },
      {
       "type": "stat",
       "title": "Partitions with all copies",
       "gridPos": {
        "x": 12,
        "y": 0,
        "w": 6,
        "h": 4
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "percentunit"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "min(cluster_partitions_all_ok{namespace=\"garage\",service=\"garage-metrics\"} / cluster_partitions{namespace=\"garage\",service=\"garage-metrics\"})"
        }
       ]
      },
      {
       "type": "stat",
       "title": "Blocks in error",
       "gridPos": {
        "x": 18,
        "y": 0,
        "w": 6,
        "h": 4
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "short"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum(block_resync_errored_blocks{namespace=\"garage\",service=\"garage-metrics\"})"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "S3 requests",
       "gridPos": {
        "x": 0,
        "y": 4,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "reqps"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum by (api_endpoint) (rate(api_s3_request_counter{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval]))",
         "legendFormat": "\u007b{api_endpoint}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "S3 errors",
       "gridPos": {
        "x": 12,
        "y": 4,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "reqps"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum by (status_code) (rate(api_s3_error_counter{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval]))",
         "legendFormat": "\u007b{status_code}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "S3 latency, 95th percentile",
       "gridPos": {
        "x": 0,
        "y": 12,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "s"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "histogram_quantile(0.95, sum by (le, api_endpoint) (rate(api_s3_request_duration_bucket{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval])))",
         "legendFormat": "\u007b{api_endpoint}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Disk in use",
       "gridPos": {
        "x": 12,
        "y": 12,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "percentunit"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "1 - garage_local_disk_avail{namespace=\"garage\",service=\"garage-metrics\"} / garage_local_disk_total{namespace=\"garage\",service=\"garage-metrics\"}",
         "legendFormat": "\u007b{pod}} \u007b{volume}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Blocks written",
       "gridPos": {
        "x": 0,
        "y": 20,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "Bps"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum by (pod) (rate(block_bytes_written{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval]))",
         "legendFormat": "\u007b{pod}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Blocks read",
       "gridPos": {
        "x": 12,
        "y": 20,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "Bps"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum by (pod) (rate(block_bytes_read{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval]))",
         "legendFormat": "\u007b{pod}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Resync queue",
       "gridPos": {
        "x": 0,
        "y": 28,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "short"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "block_resync_queue_length{namespace=\"garage\",service=\"garage-metrics\"}",
         "legendFormat": "\u007b{pod}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Metadata items",
       "gridPos": {
        "x": 12,
        "y": 28,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "short"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "max by (table_name) (table_size{namespace=\"garage\",service=\"garage-metrics\"})",
         "legendFormat": "\u007b{table_name}}"
        }
       ]
      }
     ]
    }
